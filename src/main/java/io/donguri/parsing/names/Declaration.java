package io.donguri.parsing.names;

import io.donguri.runtime.Range;
import org.jspecify.annotations.Nullable;

/** A name whose meaning the compiler knows. Globals and members are found when the script runs, and have none. */
public final class Declaration {
    public enum Kind {
        VARIABLE,
        PARAMETER,
        /** The array of further arguments: Squirrel's {@code vargv}, or {@code rest*} in TJS2. */
        REST_PARAMETER,
        /** A local variable that a function declaration makes. */
        FUNCTION,
        /** A key or value of {@code foreach}. */
        LOOP_VARIABLE,
        CATCH_VARIABLE,
        /** A name in Squirrel's {@code function() : (a, b)}: a copy, taken when the closure is made. */
        FREE_VARIABLE,
        /** Squirrel's {@code this}, in the rare function that assigns it. */
        THIS,
        /** A variable of the frame in which a debugger evaluates the text. */
        GIVEN,
        CONSTANT,
        ENUM;

        /** False for those that hold in every function from their declaration on, and that any variable hides. */
        public boolean isVariable() {
            return this != CONSTANT && this != ENUM;
        }
    }

    private final String name;
    private final Kind kind;
    private final Scope scope;
    private final int index;
    private final int start;
    private final int end;
    final int visibleFrom;

    /** Set if the name ends before its scope does. */
    int visibleTo = -1;

    boolean assigned;
    boolean captured;
    boolean conditional;

    @Nullable
    Declaration original;

    /** What the name means again when this declaration ends. */
    @Nullable
    Declaration hidden;

    Declaration(String name, Kind kind, Scope scope, int start, int end, int visibleFrom) {
        this.name = name;
        this.kind = kind;
        this.scope = scope;
        this.index = scope.function().declarationCount++;
        this.start = start;
        this.end = end;
        this.visibleFrom = visibleFrom;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Scope scope() {
        return scope;
    }

    /** Its number among all the declarations of its function, from 0. */
    public int index() {
        return index;
    }

    /** Where the name is written. Empty if the language declares it unasked. */
    public Range range() {
        return new Range(start, end);
    }

    /** Where it can be used, unless another declaration hides it or a function in between cannot see out. */
    public Range visible() {
        return new Range(visibleFrom, Math.max(visibleFrom, visibleTo >= 0 ? visibleTo : scope.end));
    }

    /** Whether anything changes it after it got its first value. */
    public boolean isAssigned() {
        return assigned;
    }

    /** Whether an inner function refers to it. Copying it into a free variable does not count. */
    public boolean isCaptured() {
        return captured;
    }

    /** Whether it is visible to code that can run although the declaration did not, as after {@code if (a) var b}. */
    public boolean isConditional() {
        return conditional;
    }

    /** The variable that a free variable is a copy of, if it copies a variable. */
    public @Nullable Declaration original() {
        return original;
    }

    @Override
    public String toString() {
        return name + "@" + start;
    }
}
