package io.donguri.tools.lint;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.parsing.model.SyntaxTree;
import io.donguri.runtime.Range;
import io.donguri.tools.reading.Finding;
import io.donguri.tools.reading.ScenarioLinks;
import io.donguri.tools.reading.Script;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Owners;
import io.donguri.tools.symbols.SymbolIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the rules on one script. */
public final class Linter {
    /** With more syntax errors than this, the tree says little of what the author wrote. */
    private static final int MOST_ERRORS = 5;

    private static final int LONGEST_QUOTE = 40;

    final FileSymbols file;
    final Script script;
    final SyntaxTree tree;
    final SymbolIndex index;
    final Owners owners;
    final LintSettings settings;
    final boolean isSquirrel;
    private final List<Finding> findings = new ArrayList<>();

    /** The outermost function around each repair, or else the node at it. */
    private final List<Syntax> repaired = new ArrayList<>();

    private Linter(FileSymbols file, SymbolIndex index, LintSettings settings) {
        this.file = file;
        this.script = file.script();
        this.tree = script.tree();
        this.index = index;
        this.owners = new Owners(index, script);
        this.settings = settings;
        this.isSquirrel = script.dialect().isSquirrel();
    }

    /**
     * The syntax errors and what the rules find, in the order of the text.
     *
     * @param index has this file, and those that may run with it
     */
    public static List<Finding> check(FileSymbols file, SymbolIndex index, LintSettings settings) {
        Linter linter = new Linter(file, index, settings);
        if (file.script().errors().size() <= MOST_ERRORS || file.script().links() != null) {
            linter.runRules();
        }
        List<Finding> all = new ArrayList<>(file.script().errors());
        all.addAll(Silences.without(linter.findings, file.script()));
        all.sort(Comparator.comparingInt(finding -> finding.range().start()));
        return all;
    }

    private void runRules() {
        script.repairs().stream()
                .flatMap(repair -> Stream.of(repair.start(), repair.end()))
                .forEach(position -> repaired.add(outermostFunction(tree.at(position))));
        NameRules names = new NameRules(this);
        StatementRules statements = new StatementRules(this);
        OperatorRules operators = new OperatorRules(this);
        DuplicateRules duplicates = new DuplicateRules(this);
        CallRules calls = new CallRules(this);
        for (Syntax node : tree.nodes()) {
            switch (node.kind()) {
                case NAME -> names.checkName(node);
                case MEMBER -> names.checkMember(node);
                case FOR -> statements.checkStep(node);
                case VARIABLE -> names.checkUnused(node);
                case EXPRESSION -> statements.checkEffect(node);
                case SCRIPT, BLOCK -> statements.checkReach(node);
                case ASSIGN -> operators.checkAssignment(node);
                case BINARY -> operators.checkPrecedence(node);
                case STRING -> operators.checkTypeName(node);
                case TABLE, ENUM, CLASS -> duplicates.checkMembers(node);
                case SWITCH, IF -> duplicates.checkCases(node);
                case CALL -> calls.check(node);
                default -> {}
            }
        }
        ScenarioLinks links = script.links();
        if (links == null) {
            statements.checkLastSemicolon();
        } else {
            new JumpRules(this).check(links);
        }
    }

    void report(Rule rule, Syntax node, String message) {
        report(rule, node, node.range(), message, null);
    }

    void report(Rule rule, Syntax node, Range range, String message, Finding.@Nullable Fix fix) {
        if (!settings.off().contains(rule) && !restsOnGuess(node)) {
            Finding.Severity severity = settings.severities().getOrDefault(rule, rule.usualSeverity);
            findings.add(new Finding(rule.id(), severity, range, message, null, fix));
        }
    }

    /** A function with a syntax error is mostly being written. An error outside functions leaves all in doubt. */
    private boolean restsOnGuess(Syntax node) {
        Syntax own = outermostFunction(node);
        return repaired.stream()
                .anyMatch(broken -> broken == own || !broken.is(Kind.FUNCTION) || !own.is(Kind.FUNCTION));
    }

    private static Syntax outermostFunction(Syntax node) {
        Syntax around = node;
        while (!around.function().is(Kind.SCRIPT)) {
            around = around.function();
        }
        return around;
    }

    /** The text of a node for a message: on one line, and short. */
    String quote(Syntax node) {
        String text = script.text(node.range()).replaceAll("\\s+", " ");
        return "'"
                + (text.length() > LONGEST_QUOTE
                        ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE / 2)) + "..."
                        : text)
                + "'";
    }

    int lineOf(Syntax node) {
        return script.source().line(node.textRange().start());
    }

    /** Whether evaluating it calls or changes nothing, getters and metamethods aside. */
    boolean isPure(Syntax expression) {
        return tree.within(expression).stream().noneMatch(node -> switch (node.kind()) {
            case CALL, ASSIGN, POSTFIX, OTHER -> true;
            case PREFIX ->
                node.isStep() || List.of("delete", "resume", "invalidate").contains(node.text());
            default -> false;
        });
    }

    /** Whether it is the whole test of a branch, a loop or a conditional. */
    static boolean isTest(Syntax node) {
        Syntax user = node.parent();
        return switch (user.kind()) {
            case IF -> node.kind().compareTo(Kind.NAME) >= 0;
            case WHILE, CONDITIONAL -> node.isChild(0);
            case DO, FOR -> node.isChild(1);
            case BINARY -> user.text().equals("if") && node.isChild(1);
            default -> false;
        };
    }
}
