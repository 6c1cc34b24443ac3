package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.real;
import static io.donguri.squirrel.library.Arguments.unknown;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Root;

/** The math functions and constants. */
final class MathLibrary {
    private MathLibrary() {}

    static Object create(Root root, String name) {
        return switch (name) {
            case "PI" -> Math.PI;
            case "RAND_MAX" -> RandomSequence.MAX;
            case "sqrt" -> unary(name, (frame, self, args) -> Math.sqrt(real(args[0])));
            case "fabs" -> unary(name, (frame, self, args) -> Math.abs(real(args[0])));
            case "floor" -> unary(name, (frame, self, args) -> Math.floor(real(args[0])));
            case "ceil" -> unary(name, (frame, self, args) -> Math.ceil(real(args[0])));
            case "exp" -> unary(name, (frame, self, args) -> Math.exp(real(args[0])));
            case "log" -> unary(name, (frame, self, args) -> Math.log(real(args[0])));
            case "log10" -> unary(name, (frame, self, args) -> Math.log10(real(args[0])));
            case "sin" -> unary(name, (frame, self, args) -> Math.sin(real(args[0])));
            case "cos" -> unary(name, (frame, self, args) -> Math.cos(real(args[0])));
            case "tan" -> unary(name, (frame, self, args) -> Math.tan(real(args[0])));
            case "asin" -> unary(name, (frame, self, args) -> Math.asin(real(args[0])));
            case "acos" -> unary(name, (frame, self, args) -> Math.acos(real(args[0])));
            case "atan" -> unary(name, (frame, self, args) -> Math.atan(real(args[0])));
            // The reference cuts the argument to 32 bits.
            case "abs" -> unary(name, (frame, self, args) -> (long) Math.abs((int) integer(args[0])));
            case "atan2" ->
                new BuiltinFunction(name, 3, ".nn", (frame, self, args) -> Math.atan2(real(args[0]), real(args[1])));
            case "pow" ->
                new BuiltinFunction(name, 3, ".nn", (frame, self, args) -> power(real(args[0]), real(args[1])));
            case "rand" -> {
                root.realm.markState();
                yield new BuiltinFunction(name, 1, "", new Rand(new RandomSequence()));
            }
            case "srand" ->
                unary(name, (frame, self, args) -> {
                    if (root.realm.builtin("rand") instanceof BuiltinFunction rand) {
                        ((Rand) rand.implementation).sequence.seed((int) integer(args[0]));
                    }
                    return Nil.NULL;
                });
            default -> throw unknown(name);
        };
    }

    private static BuiltinFunction unary(String name, Implementation implementation) {
        return new BuiltinFunction(name, 2, ".n", implementation);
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
