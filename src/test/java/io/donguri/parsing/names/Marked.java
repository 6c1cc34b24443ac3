package io.donguri.parsing.names;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.runtime.Range;
import io.donguri.runtime.ScriptError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks of a language's analysis against a text with marks in it. A pilcrow is a CRLF. */
public final class Marked {
    private static final Pattern BINDING = Pattern.compile("[¹²³⁰]");

    private Marked() {}

    /**
     * Names with the same superscript are one variable, which the first of them declares. Those with a zero are free.
     */
    public static void assertBindings(String marked, Function<String, Names> analysis) {
        String withBreaks = marked.replace("¶", "\r\n");
        Names names = analysis.apply(BINDING.matcher(withBreaks).replaceAll(""));
        Map<String, Declaration> declared = new HashMap<>();
        Matcher mark = BINDING.matcher(withBreaks);
        for (int marks = 0; mark.find(); marks++) {
            int end = mark.start() - marks;
            String where = "the name that ends at " + end;
            if (mark.group().equals("⁰")) {
                assertNull(names.useAt(end - 1).declaration(), where);
            } else if (declared.containsKey(mark.group())) {
                assertSame(declared.get(mark.group()), names.useAt(end - 1).declaration(), where);
            } else {
                Declaration declaration = names.declarationAt(end - 1);
                assertNotNull(declaration, where);
                assertEquals(new Range(end - declaration.name().length(), end), declaration.range(), where);
                declared.put(mark.group(), declaration);
            }
        }
    }

    /** The names that are visible at the caret, the nearest first. */
    public static String visible(String marked, Function<String, Names> analysis) {
        List<Declaration> visible = analysis.apply(marked.replace("^", "")).visibleAt(marked.indexOf('^'));
        return String.join(" ", visible.stream().map(Declaration::name).toList());
    }

    /** The error must be about the text between the guillemets. */
    public static void assertErrorRange(String marked, Function<String, ?> compiler) {
        String withBreaks = marked.replace("¶", "\r\n");
        String text = withBreaks.replaceAll("[«»]", "");
        ScriptError error = assertThrows(ScriptError.class, () -> compiler.apply(text));
        assertEquals(
                new Range(withBreaks.indexOf('«'), withBreaks.indexOf('»') - 1), error.syntaxRange(), error.message());
    }

    /** What {@code visibleAt} says of each use must be what the use was resolved to. */
    public static void assertUsesAreVisible(Names names) {
        for (Use use : names.uses()) {
            int position = use.range().start();
            assertSame(use.scope(), names.scopeAt(position), use.toString());
            Declaration visible = names.visibleAt(position).stream()
                    .filter(declaration -> declaration.name().equals(use.name()))
                    .findFirst()
                    .orElse(null);
            assertSame(use.declaration(), visible, use.toString());
        }
    }
}
