package io.donguri.parsing.model;

import io.donguri.parsing.names.Declaration;
import io.donguri.runtime.Range;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A variable or parameter, with every place that names it. */
public final class Local {
    private final String name;
    private final Declaration.Kind kind;
    private final @Nullable Local original;
    final List<Syntax> uses = new ArrayList<>(2);
    Range visible;

    @Nullable
    Syntax declaration;

    Local(Declaration resolved, @Nullable Local original) {
        this.name = resolved.name();
        this.kind = resolved.kind();
        this.visible = resolved.visible();
        this.original = original;
    }

    public String name() {
        return name;
    }

    public Declaration.Kind kind() {
        return kind;
    }

    /** Where it can be used, unless another hides it or a function in between cannot see out. */
    public Range visible() {
        return visible;
    }

    /** Null if the language declares it unasked, as it does {@code vargv}. */
    public @Nullable Syntax declaration() {
        return declaration;
    }

    /** The {@link Syntax.Kind#NAME}s that mean it. */
    public List<Syntax> uses() {
        return uses;
    }

    /** The variable that it is a copy of, through any number of lists of free variables; or else itself. */
    public Local original() {
        return original == null ? this : original.original();
    }

    /** What its declaration gives it, which may be {@link Syntax.Kind#ABSENT}. Null for a parameter and the like. */
    public @Nullable Syntax firstValue() {
        Syntax declared = original().declaration;
        return declared != null && declared.is(Syntax.Kind.VARIABLE) ? declared.child(0) : null;
    }

    public boolean isAssigned() {
        return original().uses.stream().anyMatch(Syntax::isAssigned)
                || uses.stream().anyMatch(Syntax::isAssigned);
    }
}
