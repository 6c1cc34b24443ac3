package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.real;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;

/** The math functions and constants. */
final class MathLibrary {
    private MathLibrary() {}

    static void declare(Declarations globals) {
        globals.declare("abs(x: number): integer", "The absolute value of `x` cut to an integer of 32 bits")
                .as((frame, self, args) -> (long) Math.abs((int) integer(args[0])));
        globals.declare("sqrt(x: number): float", "The square root")
                .as((frame, self, args) -> Math.sqrt(real(args[0])));
        globals.declare("fabs(x: number): float", "The absolute value")
                .as((frame, self, args) -> Math.abs(real(args[0])));
        globals.declare("floor(x: number): float", "Rounds down").as((frame, self, args) -> Math.floor(real(args[0])));
        globals.declare("ceil(x: number): float", "Rounds up").as((frame, self, args) -> Math.ceil(real(args[0])));
        globals.declare("exp(x: number): float", "e to the power of `x`")
                .as((frame, self, args) -> Math.exp(real(args[0])));
        globals.declare("log(x: number): float", "The natural logarithm")
                .as((frame, self, args) -> Math.log(real(args[0])));
        globals.declare("log10(x: number): float", "The logarithm to the base 10")
                .as((frame, self, args) -> Math.log10(real(args[0])));
        globals.declare("sin(x: number): float", "The sine of an angle in radians")
                .as((frame, self, args) -> Math.sin(real(args[0])));
        globals.declare("cos(x: number): float", "The cosine of an angle in radians")
                .as((frame, self, args) -> Math.cos(real(args[0])));
        globals.declare("tan(x: number): float", "The tangent of an angle in radians")
                .as((frame, self, args) -> Math.tan(real(args[0])));
        globals.declare("asin(x: number): float", "The arc sine, in radians")
                .as((frame, self, args) -> Math.asin(real(args[0])));
        globals.declare("acos(x: number): float", "The arc cosine, in radians")
                .as((frame, self, args) -> Math.acos(real(args[0])));
        globals.declare("atan(x: number): float", "The arc tangent, in radians")
                .as((frame, self, args) -> Math.atan(real(args[0])));
        globals.declare("atan2(y: number, x: number): float", "The angle of the point (x, y), in radians")
                .as((frame, self, args) -> Math.atan2(real(args[0]), real(args[1])));
        globals.declare("pow(x: number, y: number): float", "`x` to the power of `y`")
                .as((frame, self, args) -> power(real(args[0]), real(args[1])));
        globals.declare("rand(): integer", "From 0 to `RAND_MAX`").asInRealm(root -> {
            root.realm.markState();
            return new Rand(new RandomSequence());
        });
        globals.declare("srand(seed: number)", "Restarts `rand`, whose sequence is then that of the reference on Linux")
                .asInRealm(root -> (frame, self, args) -> {
                    if (root.realm.builtin("rand") instanceof BuiltinFunction rand) {
                        ((Rand) rand.implementation).sequence.seed((int) integer(args[0]));
                    }
                    return Nil.NULL;
                });
        globals.declare("const RAND_MAX: integer", "The highest result of `rand`")
                .asValue(RandomSequence.MAX);
        globals.declare("const PI: float", "The number π").asValue(Math.PI);
    }

    /** Java gives NaN in these cases, where C gives 1. */
    private static double power(double base, double exponent) {
        return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
    }

    /** A realm's {@code rand} holds its sequence. */
    private record Rand(RandomSequence sequence) implements Implementation {
        @Override
        public Object call(Frame caller, Object self, Object[] arguments) {
            return sequence.next();
        }
    }
}
