package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.real;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Shortcut;

/** The math functions and constants. */
final class MathLibrary {
    private MathLibrary() {}

    static void declare(Declarations globals) {
        Profile profile = globals.profile;
        globals.declare("abs(x: number): integer", "The absolute value of `x` cut to an integer of 32 bits")
                .as((frame, self, args) -> (long) Math.abs((int) integer(profile, args[0])));
        globals.declare("sqrt(x: number): float", "The square root")
                .shortcut(Shortcut.Operation.SQUARE_ROOT, globals.build)
                .as((frame, self, args) -> profile.round(Math.sqrt(real(profile, args[0]))));
        globals.declare("fabs(x: number): float", "The absolute value")
                .shortcut(Shortcut.Operation.MAGNITUDE, globals.build)
                .as((frame, self, args) -> profile.round(Math.abs(real(profile, args[0]))));
        globals.declare("floor(x: number): float", "Rounds down")
                .shortcut(Shortcut.Operation.FLOOR, globals.build)
                .as((frame, self, args) -> profile.round(Math.floor(real(profile, args[0]))));
        globals.declare("ceil(x: number): float", "Rounds up")
                .as((frame, self, args) -> profile.round(Math.ceil(real(profile, args[0]))));
        globals.declare("exp(x: number): float", "e to the power of `x`")
                .as((frame, self, args) -> profile.round(Math.exp(real(profile, args[0]))));
        globals.declare("log(x: number): float", "The natural logarithm")
                .as((frame, self, args) -> profile.round(Math.log(real(profile, args[0]))));
        globals.declare("log10(x: number): float", "The logarithm to the base 10")
                .as((frame, self, args) -> profile.round(Math.log10(real(profile, args[0]))));
        globals.declare("sin(x: number): float", "The sine of an angle in radians")
                .as((frame, self, args) -> profile.round(Math.sin(real(profile, args[0]))));
        globals.declare("cos(x: number): float", "The cosine of an angle in radians")
                .as((frame, self, args) -> profile.round(Math.cos(real(profile, args[0]))));
        globals.declare("tan(x: number): float", "The tangent of an angle in radians")
                .as((frame, self, args) -> profile.round(Math.tan(real(profile, args[0]))));
        globals.declare("asin(x: number): float", "The arc sine, in radians")
                .as((frame, self, args) -> profile.round(Math.asin(real(profile, args[0]))));
        globals.declare("acos(x: number): float", "The arc cosine, in radians")
                .as((frame, self, args) -> profile.round(Math.acos(real(profile, args[0]))));
        globals.declare("atan(x: number): float", "The arc tangent, in radians")
                .as((frame, self, args) -> profile.round(Math.atan(real(profile, args[0]))));
        globals.declare("atan2(y: number, x: number): float", "The angle of the point (x, y), in radians")
                .as((frame, self, args) -> profile.round(Math.atan2(real(profile, args[0]), real(profile, args[1]))));
        globals.declare("pow(x: number, y: number): float", "`x` to the power of `y`")
                .as((frame, self, args) -> profile.round(power(real(profile, args[0]), real(profile, args[1]))));
        globals.declare("rand(): integer", "From 0 to `RAND_MAX`").asInRealm(root -> {
            root.realm.markState();
            return new Rand(new RandomSequence());
        });
        globals.declare("srand(seed: number)", "Restarts `rand`, whose sequence is then that of the reference on Linux")
                .asInRealm(root -> (frame, self, args) -> {
                    if (root.realm.builtin("rand") instanceof BuiltinFunction rand) {
                        ((Rand) rand.implementation).sequence.seed((int) integer(profile, args[0]));
                    }
                    return Nil.NULL;
                });
        globals.declare("const RAND_MAX: integer", "The highest result of `rand`")
                .asValue(RandomSequence.MAX);
        globals.declare("const PI: float", "The number π").asValue(profile.round(Math.PI));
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
