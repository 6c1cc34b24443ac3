package io.donguri.squirrel.syntax;

import io.donguri.squirrel.value.Cell;

/** A local variable or parameter, or a name in a free-variable list. */
final class Variable {
    final String name;

    /** Whether it lives in a {@link Cell}. */
    final boolean shared;

    /** A listed free variable is a copy that cannot be assigned. */
    final boolean listed;

    /** How often the code lowered so far assigns it. */
    int assignments;

    private final int position;
    private final Scope scope;
    private boolean captured;

    Variable(Scope scope, String name, int position, boolean listed) {
        this.scope = scope;
        this.name = name;
        this.position = position;
        this.listed = listed;
        this.shared = !listed && scope.compilation.findings.shared().contains(position);
    }

    void noteAssigned() {
        assignments++;
        reportIfShared();
    }

    void noteCaptured() {
        captured = true;
        reportIfShared();
    }

    private void reportIfShared() {
        if (captured && assignments > 0 && !shared && !listed) {
            scope.compilation.findings.shared().add(position);
            scope.isOutdated = true;
        }
    }
}
