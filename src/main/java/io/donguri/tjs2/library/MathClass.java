package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.concurrent.ThreadLocalRandom;

/** The class {@code Math}. Every result is a real. */
final class MathClass {
    static final ClassDefinition DEFINITION = declare();

    private MathClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("Math", "Functions and constants on reals");
        type.declareFinalizer();
        type.declare("Math()", "Does nothing").asNothing();
        type.declare("static abs(x: Real): Real", "The absolute value").as((frame, self, args) -> Math.abs(x(args)));
        type.declare("static acos(x: Real): Real", "The arc cosine, in radians")
                .as((frame, self, args) -> Math.acos(x(args)));
        type.declare("static asin(x: Real): Real", "The arc sine, in radians")
                .as((frame, self, args) -> Math.asin(x(args)));
        type.declare("static atan(x: Real): Real", "The arc tangent, in radians")
                .as((frame, self, args) -> Math.atan(x(args)));
        type.declare("static atan2(y: Real, x: Real): Real", "The angle of the point (x, y), in radians")
                .as((frame, self, args) -> Math.atan2(Values.toReal(args[0]), Values.toReal(args[1])));
        type.declare("static ceil(x: Real): Real", "Rounds up").as((frame, self, args) -> Math.ceil(x(args)));
        type.declare("static cos(x: Real): Real", "The cosine of an angle in radians")
                .as((frame, self, args) -> Math.cos(x(args)));
        type.declare("static exp(x: Real): Real", "e to the power of `x`").as((frame, self, args) -> Math.exp(x(args)));
        type.declare("static floor(x: Real): Real", "Rounds down").as((frame, self, args) -> Math.floor(x(args)));
        type.declare("static log(x: Real): Real", "The natural logarithm").as((frame, self, args) -> Math.log(x(args)));
        type.declare("static max(...values: Real): Real", "The greatest").as(MathClass::max);
        type.declare("static min(...values: Real): Real", "The least").as(MathClass::min);
        type.declare("static pow(x: Real, y: Real): Real", "`x` to the power of `y`")
                .as((frame, self, args) -> pow(x(args), y(args)));
        type.declare("static random(): Real", "A real in [0, 1)")
                .as((frame, self, args) -> ThreadLocalRandom.current().nextDouble());
        type.declare("static round(x: Real): Real", "`floor(x + 0.5)`")
                .as((frame, self, args) -> Math.floor(x(args) + 0.5));
        type.declare("static sin(x: Real): Real", "The sine of an angle in radians")
                .as((frame, self, args) -> Math.sin(x(args)));
        type.declare("static sqrt(x: Real): Real", "The square root").as((frame, self, args) -> Math.sqrt(x(args)));
        type.declare("static tan(x: Real): Real", "The tangent of an angle in radians")
                .as((frame, self, args) -> Math.tan(x(args)));
        type.declare("static const E: Real", "The number e").asValue(Math.E);
        type.declare("static const LN2: Real", "The natural logarithm of 2").asValue(0.6931471805599453);
        type.declare("static const LN10: Real", "The natural logarithm of 10").asValue(2.302585092994046);
        type.declare("static const LOG2E: Real", "The logarithm of e to the base 2")
                .asValue(1.4426950408889634);
        type.declare("static const LOG10E: Real", "The logarithm of e to the base 10")
                .asValue(0.4342944819032518);
        type.declare("static const PI: Real", "The number π").asValue(Math.PI);
        type.declare("static const SQRT1_2: Real", "The square root of 1/2").asValue(Math.sqrt(0.5));
        type.declare("static const SQRT2: Real", "The square root of 2").asValue(Math.sqrt(2));
        type.declareNested(RandomGeneratorClass.DEFINITION);
        return type.build();
    }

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
            frame.run.scan(args[i]);
            max = Math.max(max, Values.toReal(args[i]));
        }
        return max;
    }

    private static Object min(Frame frame, TjsObject self, Object[] args) {
        double min = Double.POSITIVE_INFINITY;
        for (int i = 0; i < args.length && !Double.isNaN(min); i++) {
            frame.run.scan(args[i]);
            min = Math.min(min, Values.toReal(args[i]));
        }
        return min;
    }
}
