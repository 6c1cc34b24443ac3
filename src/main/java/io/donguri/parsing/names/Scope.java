package io.donguri.parsing.names;

import io.donguri.runtime.Range;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A stretch of a script at whose end the variables declared in it end. */
public final class Scope {
    public enum Kind {
        SCRIPT,
        FUNCTION,
        /** A TJS2 class body, or one of its bases. Each runs as a function. */
        CLASS,
        /** Braces, or a statement that is a body by itself. */
        BLOCK,
        /** A {@code for} or {@code foreach} with its head. */
        LOOP,
        /** What follows one label of a {@code switch}. */
        CASE,
        CATCH,
        WITH
    }

    private final Kind kind;
    private final @Nullable Scope parent;
    private final Scope function;
    private final int start;
    int end;

    /** Whether code in here can use the variables of the parent. */
    final boolean seesOut;

    int declarationCount;

    // Most scopes have neither, so both are made on first use.
    private @Nullable List<Declaration> declarations;
    private @Nullable Set<Declaration> captures;

    Scope(Kind kind, @Nullable Scope parent, int start, boolean seesOut) {
        this.kind = kind;
        this.parent = parent;
        this.function = parent == null || kind == Kind.FUNCTION || kind == Kind.CLASS ? this : parent.function;
        this.start = start;
        this.end = start;
        this.seesOut = seesOut;
    }

    public Kind kind() {
        return kind;
    }

    /** Null for the script. */
    public @Nullable Scope parent() {
        return parent;
    }

    /** The script, function or class whose frame holds the variables of this scope. It may be this scope itself. */
    public Scope function() {
        return function;
    }

    public boolean isFunction() {
        return function == this;
    }

    public int start() {
        return start;
    }

    /** A Squirrel function's is only its body, since its default values belong to the scope around it. */
    public Range range() {
        return new Range(start, end);
    }

    /** Those made directly in this scope, in order. */
    public List<Declaration> declarations() {
        return declarations == null ? List.of() : declarations;
    }

    /** For a function: the number of declarations in it and its blocks, which is above every index of one. */
    public int declarationCount() {
        return declarationCount;
    }

    /** For a function: the variables of outer functions that it or its inner functions use, in order of first use. */
    public List<Declaration> captures() {
        return captures == null ? List.of() : List.copyOf(captures);
    }

    void add(Declaration declaration) {
        if (declarations == null) {
            declarations = new ArrayList<>(4);
        }
        declarations.add(declaration);
    }

    /** False if it had captured the variable already. */
    boolean capture(Declaration variable) {
        if (captures == null) {
            captures = new LinkedHashSet<>();
        }
        return captures.add(variable);
    }

    @Override
    public String toString() {
        return kind + "@" + start;
    }
}
