package io.donguri.tools.symbols;

import io.donguri.runtime.Declaration;
import java.util.List;

/**
 * What a name that is no local may stand for.
 *
 * @param isGuess whether the owner was unknown, so that these are just all that have the name
 */
public record Meaning(List<Symbol> symbols, List<Declaration> builtins, boolean isGuess) {
    public static final Meaning NONE = new Meaning(List.of(), List.of(), false);

    public boolean isEmpty() {
        return symbols.isEmpty() && builtins.isEmpty();
    }

    /** The symbols, without plain assignments if there is a real definition. */
    public List<Symbol> definitions() {
        List<Symbol> real =
                symbols.stream().filter(symbol -> !symbol.isAssignment()).toList();
        return real.isEmpty() ? symbols : real;
    }
}
