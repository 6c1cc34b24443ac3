package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.concurrent.ThreadLocalRandom;

/** The class {@code Math}. Every result is a real. */
final class MathClass {
    static final ClassDefinition DEFINITION = ClassDefinition.named("Math")
            .method("finalize", 0, Builtins::doNothing)
            .method("Math", 0, Builtins::doNothing)
            .staticMethod("abs", 1, (frame, self, args) -> Math.abs(x(args)))
            .staticMethod("acos", 1, (frame, self, args) -> Math.acos(x(args)))
            .staticMethod("asin", 1, (frame, self, args) -> Math.asin(x(args)))
            .staticMethod("atan", 1, (frame, self, args) -> Math.atan(x(args)))
            .staticMethod("atan2", 2, (frame, self, args) -> Math.atan2(x(args), y(args)))
            .staticMethod("ceil", 1, (frame, self, args) -> Math.ceil(x(args)))
            .staticMethod("cos", 1, (frame, self, args) -> Math.cos(x(args)))
            .staticMethod("exp", 1, (frame, self, args) -> Math.exp(x(args)))
            .staticMethod("floor", 1, (frame, self, args) -> Math.floor(x(args)))
            .staticMethod("log", 1, (frame, self, args) -> Math.log(x(args)))
            .staticMethod("max", 0, MathClass::max)
            .staticMethod("min", 0, MathClass::min)
            .staticMethod("pow", 2, (frame, self, args) -> pow(x(args), y(args)))
            .staticMethod(
                    "random",
                    0,
                    (frame, self, args) -> ThreadLocalRandom.current().nextDouble())
            .staticMethod("round", 1, (frame, self, args) -> Math.floor(x(args) + 0.5))
            .staticMethod("sin", 1, (frame, self, args) -> Math.sin(x(args)))
            .staticMethod("sqrt", 1, (frame, self, args) -> Math.sqrt(x(args)))
            .staticMethod("tan", 1, (frame, self, args) -> Math.tan(x(args)))
            .constant("E", Math.E)
            .constant("LN2", 0.6931471805599453)
            .constant("LN10", 2.302585092994046)
            .constant("LOG2E", 1.4426950408889634)
            .constant("LOG10E", 0.4342944819032518)
            .constant("PI", Math.PI)
            .constant("SQRT1_2", Math.sqrt(0.5))
            .constant("SQRT2", Math.sqrt(2))
            .nested("RandomGenerator", RandomGeneratorClass.DEFINITION)
            .build();

    private MathClass() {}

    private static double x(Object[] args) {
        return Values.toReal(args[0]);
    }

    private static double y(Object[] args) {
        return Values.toReal(args[1]);
    }

    /** C's, which differs from Java's where the base is 1 or -1. */
    private static double pow(double base, double exponent) {
        return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
    }

    private static Object max(Frame frame, TjsObject self, Object[] args) {
        double max = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < args.length && !Double.isNaN(max); i++) {
            max = Math.max(max, Values.toReal(args[i]));
        }
        return max;
    }

    private static Object min(Frame frame, TjsObject self, Object[] args) {
        double min = Double.POSITIVE_INFINITY;
        for (int i = 0; i < args.length && !Double.isNaN(min); i++) {
            min = Math.min(min, Values.toReal(args[i]));
        }
        return min;
    }
}
