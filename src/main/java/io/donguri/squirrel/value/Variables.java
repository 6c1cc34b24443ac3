package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.FrameVariable;
import io.donguri.tree.Routine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables that a frame has in scope, for {@code getstackinfos} and for debuggers. */
public final class Variables {
    /** A variable that lies in an array, itself or in a cell. */
    public static final class Held implements FrameVariable {
        private final Root home;
        private final String name;
        private final Object[] array;
        private final int index;
        private final boolean isCaptured;

        private Held(Closure function, String name, Object[] array, int index) {
            this.home = function.home;
            this.name = name;
            this.array = array;
            this.index = index;
            this.isCaptured = array == function.captured;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public boolean isCaptured() {
            return isCaptured;
        }

        @Override
        public Object value() {
            return contents(array[index]);
        }

        /** The frame may have ended with an error, and let go of its references. So neither value is counted on. */
        @Override
        public void assign(Object value) {
            home.realm.leaveToCollector(value);
            home.realm.leaveToCollector(value());
            if (array[index] instanceof CountedCell counted) {
                counted.value = value;
            } else if (array[index] instanceof Cell cell) {
                cell.value = value;
            } else {
                array[index] = value;
            }
        }

        /** Null if closures do not share the variable. */
        public @Nullable Object cell() {
            return array[index] instanceof Cell || array[index] instanceof CountedCell ? array[index] : null;
        }
    }

    private Variables() {}

    /** What the closure captured, then its locals. Of two with one name, the later hides the earlier. */
    public static List<Held> of(Closure function, Frame frame) {
        List<Held> variables = new ArrayList<>();
        for (int i = 0; i < function.captured.length; i++) {
            variables.add(new Held(function, function.code.outline.captured().get(i), function.captured, i));
        }
        for (Routine.Local local : function.code.localsIn(frame)) {
            variables.add(new Held(function, local.name(), frame.slots, local.slot()));
        }
        return variables;
    }

    /** As {@code getstackinfos} shows them. */
    public static Table tableOf(Closure function, Frame frame) {
        List<Held> variables = of(function, frame);
        Table table = function.home.build.newTable();
        for (Held captured : variables.subList(0, function.captured.length)) {
            table.put(captured.name, captured.value());
        }
        table.put("this", frame.self);
        for (Held local : variables.subList(function.captured.length, variables.size())) {
            table.put(local.name, local.value());
        }
        if (function.home.dialect == Dialect.V2) {
            table.remove("vargv");
        }
        return table;
    }

    /** What a cell holds; any other value itself. */
    public static Object contents(Object held) {
        if (held instanceof CountedCell counted) {
            return counted.value;
        }
        return held instanceof Cell cell ? cell.value : held;
    }
}
