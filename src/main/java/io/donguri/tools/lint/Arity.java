package io.donguri.tools.lint;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;

/** How many arguments a Squirrel function takes. */
record Arity(int fewest, int most) {
    static Arity of(Syntax function) {
        int fewest = 0;
        int most = 0;
        for (Syntax part : function.children()) {
            if (part.is(Kind.REST)) {
                return new Arity(fewest, Integer.MAX_VALUE);
            } else if (part.is(Kind.PARAMETER)) {
                most++;
                fewest += part.child(0).is(Kind.ABSENT) ? 1 : 0;
            }
        }
        return new Arity(fewest, most);
    }

    boolean allows(int count) {
        return fewest <= count && count <= most;
    }

    @Override
    public String toString() {
        int last = most == Integer.MAX_VALUE ? fewest : most;
        return (most == Integer.MAX_VALUE ? "at least " : fewest < most ? fewest + " to " : "")
                + last
                + (last == 1 ? " argument" : " arguments");
    }
}
