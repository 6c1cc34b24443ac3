package io.donguri.tools.lsp;

import io.donguri.parsing.model.Local;
import io.donguri.parsing.model.ScriptDialect;
import io.donguri.parsing.model.Syntax;
import io.donguri.runtime.Range;
import io.donguri.tools.reading.Lexemes;
import io.donguri.tools.reading.Lexemes.Kind;
import io.donguri.tools.symbols.FileSymbols;
import io.donguri.tools.symbols.Meaning;
import io.donguri.tools.symbols.Owners;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The place where somebody is typing. What stands just before it is read from the lexemes, since it seldom parses. What
 * is in scope there comes from a tree, which may be that of a slightly earlier text.
 */
final class Typing {
    private static final int LONGEST_CHAIN = 32;
    private static final Pattern OPEN_ATTRIBUTE =
            Pattern.compile("(?:(?:exp|cond)=|=(?=[\"']?&))&?(?:\"&?([^\"]*)|'&?([^']*)|([^\\s\\]\"']*))$");

    final View view;
    final Owners owners;

    /** Of the text up to the cursor. */
    final Lexemes lexemes;

    private final int length;
    private final int offsetInTree;
    private final Syntax around;

    private Typing(Lexemes lexemes, int length, View view, int offsetInTree) {
        this.view = view;
        this.owners = view.newOwners();
        this.lexemes = lexemes;
        this.length = length;
        this.offsetInTree = offsetInTree;
        this.around = view.file().script().tree().at(offsetInTree);
    }

    static Typing at(String text, int offset, View view, int offsetInTree) {
        ScriptDialect dialect = view.file().script().dialect();
        String before = view.file().script().links() == null ? text.substring(0, offset) : codeBefore(text, offset);
        Lexemes lexemes = new Lexemes(before, dialect);
        int last = lexemes.size() - 1;
        String open = lexemes.kind(last) == Kind.UNCLOSED && !dialect.isSquirrel() ? lexemes.text(last) : "";
        int embedded = Math.max(open.lastIndexOf('&'), open.lastIndexOf("${") + (open.contains("${") ? 1 : 0)) + 1;
        if (open.startsWith("@")
                && embedded > 0
                && open.indexOf(';', embedded) < 0
                && open.indexOf('}', embedded) < 0) {
            before = open.substring(embedded);
            lexemes = new Lexemes(before, dialect);
        }
        // Blanks at the end of unclosed code are still within it.
        int inTree = Math.min(
                offsetInTree, view.file().script().text().stripTrailing().length());
        return new Typing(
                lexemes, before.length(), view, view.file().script().repairs().isEmpty() ? offsetInTree : inTree);
    }

    /** In a scenario: from the start of the block or the attribute. In its prose, a comment, where nothing is offered. */
    private static String codeBefore(String scenario, int offset) {
        int block = scenario.lastIndexOf("iscript", offset);
        if (block > scenario.lastIndexOf("endscript", offset)) {
            return scenario.substring(Math.min(block + "iscript]".length(), offset), offset);
        }
        Matcher attribute = OPEN_ATTRIBUTE.matcher(scenario.substring(
                Math.max(scenario.lastIndexOf('\n', offset - 1) + 1, offset - 1000), offset));
        return attribute.find()
                ? attribute.group(attribute.group(1) != null ? 1 : attribute.group(2) != null ? 2 : 3)
                : "//";
    }

    ScriptDialect dialect() {
        return view.file().script().dialect();
    }

    /** Whether the cursor is in a comment, a string or a number. */
    boolean isInLiteral() {
        int last = lexemes.size() - 1;
        List<Range> comments = lexemes.comments();
        return (lexemes.end(last) == length
                        && (lexemes.kind(last) == Kind.UNCLOSED || lexemes.kind(last) == Kind.NUMBER))
                || (!comments.isEmpty() && comments.get(comments.size() - 1).end() == length);
    }

    /** The lexeme that the cursor is in or would begin. */
    int word() {
        int last = lexemes.size() - 1;
        return lexemes.kind(last) == Kind.WORD && lexemes.end(last) == length ? last : last + 1;
    }

    boolean followsDot(int word) {
        return lexemes.sign(word - 1) == '.';
    }

    boolean followsRoot(int word) {
        return lexemes.sign(word - 1) == ':' && lexemes.sign(word - 2) == ':';
    }

    @Nullable
    String self() {
        return around.is(Syntax.Kind.FUNCTION)
                ? view.file().selfAt(around.last())
                : view.file().selfAt(around);
    }

    /** The nearest first. */
    List<Local> locals() {
        List<Local> visible = new ArrayList<>();
        Syntax function = around.is(Syntax.Kind.FUNCTION) ? around : around.function();
        for (Local local : view.file().script().tree().locals()) {
            boolean isSeen = dialect().hasClosures()
                    || Objects.requireNonNull(local.declaration()).function() == function;
            if (isSeen
                    && local.visible().start() <= offsetInTree
                    && offsetInTree <= local.visible().end()) {
                visible.add(local);
            }
        }
        Collections.reverse(visible);
        return visible;
    }

    /** What the word at this lexeme names, with the dots and calls that lead up to it. */
    Target targetOf(int word) {
        return targetOf(word, 0);
    }

    private Target targetOf(int word, int depth) {
        String name = lexemes.text(word);
        if (followsDot(word) || followsRoot(word)) {
            String owner = followsDot(word) ? ownerBeforeDot(word - 1, depth) : FileSymbols.GLOBALS;
            return new Target(view, owners, around, null, owners.member(view.file(), owner, name));
        }
        Local local = locals().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElse(null);
        return new Target(
                view, owners, around, local, local != null ? Meaning.NONE : owners.free(view.file(), self(), name));
    }

    /** The owner whose members may follow the dot at this lexeme. */
    @Nullable
    String ownerBeforeDot(int dot, int depth) {
        boolean hasObject =
                lexemes.kind(dot - 1) != Kind.SIGN || lexemes.sign(dot - 1) == ')' || lexemes.sign(dot - 1) == ']';
        Syntax with = hasObject || around.size() == 0 ? null : Owners.withAround(around.last());
        with = hasObject || with != null ? with : Owners.withAround(around);
        return with != null ? owners.of(view.file(), with.child(0)) : ownerEndingAt(dot - 1, depth + 1);
    }

    private @Nullable String ownerEndingAt(int last, int depth) {
        if (depth > LONGEST_CHAIN) {
            return null;
        } else if (lexemes.kind(last) == Kind.QUOTED) {
            return owners.stringOwner();
        } else if (lexemes.kind(last) == Kind.WORD) {
            return switch (followsDot(last) ? "" : lexemes.text(last)) {
                case "this" -> self();
                case "base", "super" -> owners.baseOf(self());
                case "global" -> FileSymbols.GLOBALS;
                default -> targetOf(last, depth).owner();
            };
        }
        int open = lexemes.closes(last) ? lexemes.openBefore(last) : -1;
        boolean isSuffix = isName(open - 1) || lexemes.sign(open - 1) == ')' || lexemes.sign(open - 1) == ']';
        return switch (lexemes.sign(open)) {
            case '(' ->
                isName(open - 1)
                        ? targetOf(open - 1, depth).resultOwner()
                        : isSuffix ? null : ownerEndingAt(last - 1, depth + 1);
            case '[' -> isSuffix || lexemes.sign(open - 1) == '%' ? null : owners.arrayOwner();
            default -> null;
        };
    }

    boolean isName(int index) {
        return lexemes.kind(index) == Kind.WORD
                && (followsDot(index) || !dialect().keywords().contains(lexemes.text(index)));
    }
}
