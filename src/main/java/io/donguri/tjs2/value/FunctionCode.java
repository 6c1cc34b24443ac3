package io.donguri.tjs2.value;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Source;
import io.donguri.tree.FunctionBody;
import io.donguri.tree.Routine;
import java.util.Arrays;
import java.util.List;

/** A compiled function, accessor, class body or script. */
public final class FunctionCode extends Routine implements Blueprint, Callee {
    final String name;
    final Source source;
    final Facts facts;
    private final int index;

    /**
     * What lowering found out about a function.
     *
     * @param argumentsSlot the slot that gets all the arguments as an {@code Object[]}, or -1 if none needs them
     * @param members what the function declares
     * @param unusedResults the positions of the calls whose results it throws away
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Facts(int argumentsSlot, List<Declaration> members, int[] unusedResults) {}

    public FunctionCode(
            int index,
            String name,
            Source source,
            FunctionBody body,
            Facts facts,
            List<Local> locals,
            int[] statementStarts,
            FreezeMode freeze) {
        super(body, freeze, locals, statementStarts);
        this.index = index;
        this.name = name;
        this.source = source;
        this.facts = facts;
    }

    /** Whether it can read arguments beyond its named parameters. */
    public boolean readsAllArguments() {
        return facts.argumentsSlot >= 0;
    }

    /** Whether the call that the frame is making is a statement by itself. */
    public static boolean discardsResult(Frame frame) {
        return frame.function instanceof FunctionObject function
                && Arrays.binarySearch(function.code.facts.unusedResults, frame.position) >= 0;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public FunctionObject create(Unit unit) {
        FunctionObject function = new FunctionObject(this, unit);
        return facts.members.isEmpty() ? function : unit.declare(function, facts.members);
    }
}
