package io.donguri.tjs2.value;

import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Source;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Routine;
import java.util.List;

/** A compiled function, accessor, class body or script. */
public final class FunctionCode extends Routine implements Blueprint {
    final String name;
    final Source source;

    /** Whether the slot after the parameters gets all the arguments, as an {@code Object[]}. */
    final boolean keepsArguments;

    private final int index;
    private final List<Declaration> members;

    public FunctionCode(
            int index,
            String name,
            Source source,
            FunctionBody body,
            boolean keepsArguments,
            List<Declaration> members,
            FreezeMode freeze) {
        super(body, freeze);
        this.index = index;
        this.name = name;
        this.source = source;
        this.keepsArguments = keepsArguments;
        this.members = List.copyOf(members);
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public FunctionObject create(Unit unit) {
        FunctionObject function = new FunctionObject(this, unit);
        return members.isEmpty() ? function : unit.declare(function, members);
    }
}
