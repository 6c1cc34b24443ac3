package io.donguri.tools.reading;

import io.donguri.parsing.model.ScriptDialect;
import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.SyntaxTree;
import io.donguri.runtime.Range;
import io.donguri.runtime.Source;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A script as far as it could be read. */
public final class Script {
    private final Source source;
    private final ScriptReader reader;
    private final SyntaxTree tree;
    private final List<Finding> errors;
    private final List<Range> repairs;
    private final Set<String> unreadWords;

    private final String code;
    private final @Nullable ScenarioLinks links;

    Script(Source source, ScriptReader reader, SyntaxTree tree, List<Finding> errors, List<Range> repairs) {
        this(source, reader, tree, errors, repairs, source.text(), null);
    }

    /** A scenario, whose code is its text with blanks for all but the TJS2. */
    Script(
            Source source,
            ScriptReader reader,
            SyntaxTree tree,
            List<Finding> errors,
            String code,
            ScenarioLinks links) {
        this(source, reader, tree, errors, List.of(), code, links);
    }

    private Script(
            Source source,
            ScriptReader reader,
            SyntaxTree tree,
            List<Finding> errors,
            List<Range> repairs,
            String code,
            @Nullable ScenarioLinks links) {
        this.code = code;
        this.links = links;
        this.source = source;
        this.reader = reader;
        this.tree = tree;
        this.errors = errors;
        this.repairs = repairs;
        boolean isWhole = errors.isEmpty() && (dialect().isSquirrel() || !code.contains("@if"));
        this.unreadWords = isWhole ? Set.of() : wordsOutsideTree();
    }

    public Source source() {
        return source;
    }

    public String text() {
        return source.text();
    }

    public String text(Range range) {
        return text().substring(range.start(), range.end());
    }

    public ScriptReader reader() {
        return reader;
    }

    public ScriptDialect dialect() {
        return reader.dialect();
    }

    /** Its positions are those of {@link #text}. A name that recovery had to supply has an empty range. */
    public SyntaxTree tree() {
        return tree;
    }

    /** In the order of the text. */
    public List<Finding> errors() {
        return errors;
    }

    /** Where the tree rests on a guess. */
    public List<Range> repairs() {
        return repairs;
    }

    /** The words in code that the tree lacks, because it is broken or the preprocessor leaves it out. */
    public Set<String> unreadWords() {
        return unreadWords;
    }

    /** Null unless it is a KAG scenario. */
    public @Nullable ScenarioLinks links() {
        return links;
    }

    /** Made anew for each call. */
    public Lexemes lexemes() {
        return new Lexemes(code, dialect());
    }

    private Set<String> wordsOutsideTree() {
        BitSet named = new BitSet();
        for (Syntax node : tree.nodes()) {
            named.set(node.textRange().start(), node.textRange().end());
        }
        // A scenario's broken pieces are not in its code, and a quote in its prose is no string.
        Lexemes lexemes = links == null ? lexemes() : new Lexemes(text().replaceAll("[\"'/]", " "), dialect());
        Set<String> words = new HashSet<>();
        for (int i = 0; i < lexemes.size(); i++) {
            if (lexemes.kind(i) == Lexemes.Kind.WORD && !named.get(lexemes.start(i))) {
                words.add(lexemes.text(i));
            }
        }
        return words;
    }
}
