import io.donguri.api.NativeClass;
import io.donguri.api.NativeFunction;
import io.donguri.api.NativeMember;
import io.donguri.api.NativeProperty;
import io.donguri.api.ScriptValue;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import java.nio.file.Path;

/** Calls TJS2 from Java, and gives TJS2 a native function and a native class. */
public class Tjs2Natives {
    @NativeClass("Test")
    public static class Accumulator {
        @NativeMember
        public long value;

        @NativeMember
        public Accumulator() {}

        @NativeMember
        public Accumulator(long value) {
            this.value = value;
        }

        @NativeProperty
        public long getSquare() {
            return value * value;
        }

        @NativeMember
        public void add(long amount) {
            value += amount;
        }

        @NativeMember
        public void print() {
            System.out.println(value);
        }
    }

    public static void main(String[] args) throws Exception {
        try (DonguriEngine engine = new Tjs2EngineFactory().getScriptEngine()) {
            System.out.println("script: " + engine.eval("function test(x, y) { return x * y; } return test(4, 5);"));
            System.out.println("expression: " + engine.eval("test(4, 5)"));
            System.out.println("invoked: " + engine.invokeFunction("test", 4, 5));

            engine.put("multiply", (NativeFunction) call -> call.getLong(0) * call.getLong(1));
            engine.put("Test", Accumulator.class);
            engine.evalFile(Path.of("samples/tjs2-natives/natives.tjs"));

            Accumulator b = ((ScriptValue) engine.get("b")).as(Accumulator.class);
            System.out.println("b, seen from Java: " + b.value);
        }
    }
}
