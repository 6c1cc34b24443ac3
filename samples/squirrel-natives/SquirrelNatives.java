import io.donguri.api.NativeCall;
import io.donguri.api.NativeClass;
import io.donguri.api.NativeError;
import io.donguri.api.NativeFunction;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeRelease;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.SquirrelEngineFactory;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Calls Squirrel from Java, and gives Squirrel a native function and a native class. */
public class SquirrelNatives {
    /** Two integers, which scripts reach through metamethods. */
    @NativeClass
    public static class Pair {
        private static final List<String> NAMES = List.of("first", "second");

        private final long[] values = new long[NAMES.size()];

        @NativeMember
        public Pair() {}

        @NativeMember("_get")
        public long get(String name) {
            return values[indexOf(name)];
        }

        @NativeMember("_set")
        public void set(String name, long value) {
            values[indexOf(name)] = value;
        }

        /** Gets null at the start of a {@code foreach}, and gives null at its end. */
        @NativeMember("_nexti")
        public String next(String previous) {
            int next = previous == null ? 0 : indexOf(previous) + 1;
            return next < NAMES.size() ? NAMES.get(next) : null;
        }

        @NativeRelease
        public void release() {
            System.out.println("released " + Arrays.toString(values));
        }

        private static int indexOf(String name) {
            if (!NAMES.contains(name)) {
                throw NativeError.throwing(null); // Squirrel's way to say "no such member"
            }
            return NAMES.indexOf(name);
        }
    }

    static Object printTypes(NativeCall call) {
        call.print("this: " + call.selfTypeName() + "\n");
        for (int i = 0; i < call.count(); i++) {
            call.print("argument " + i + ": " + call.typeName(i) + "\n");
        }
        return 1 + call.count();
    }

    public static void main(String[] args) throws Exception {
        try (DonguriEngine engine = new SquirrelEngineFactory().getScriptEngine()) {
            engine.put("printTypes", (NativeFunction) SquirrelNatives::printTypes);
            engine.put("Pair", Pair.class);
            engine.evalFile(Path.of("samples/squirrel-natives/natives.nut"));

            StringWriter printed = new StringWriter();
            engine.getContext().setWriter(printed);
            engine.invokeFunction("foo", 1, 2.5, "text");
            System.out.print("captured: " + printed);

            engine.getContext().setWriter(new PrintWriter(System.out));
            engine.invokeFunction("callNatives");
        }
    }
}
