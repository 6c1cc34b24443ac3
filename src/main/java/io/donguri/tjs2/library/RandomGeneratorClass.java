package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The class {@code Math.RandomGenerator}. A seed gives the same numbers as in the reference. */
final class RandomGeneratorClass {
    static final ClassDefinition DEFINITION = declare();

    private static final class State {
        @Nullable
        MersenneTwister generator;
    }

    private RandomGeneratorClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration(
                "Math.RandomGenerator", "A Mersenne twister. The same seed gives the same numbers as in Kirikiri");
        type.state(State::new);
        type.declareFinalizer();
        String starts = "Starts, or starts again, from a seed or a serialized state";
        type.declare("RandomGenerator(seed?: Integer|Dictionary)", starts).as(RandomGeneratorClass::randomize);
        type.declare("randomize(seed?: Integer|Dictionary)", starts).as(RandomGeneratorClass::randomize);
        type.declare("random(): Real", "A real in [0, 1)")
                .as((frame, self, args) -> generator(self).nextReal());
        String bits = "An integer of so many random bits. Only one of 64 can be negative";
        type.declare("random32(): Integer", bits)
                .as((frame, self, args) -> generator(self).next32());
        type.declare("random63(): Integer", bits)
                .as((frame, self, args) -> generator(self).next64() & Long.MAX_VALUE);
        type.declare("random64(): Integer", bits)
                .as((frame, self, args) -> generator(self).next64());
        type.declare("serialize(): Dictionary", "The state, with the members `state`, `left` and `next`")
                .as(RandomGeneratorClass::serialize);
        return type.build();
    }

    private static State state(TjsObject self) {
        return Arguments.state(self, State.class, "RandomGenerator");
    }

    private static MersenneTwister generator(TjsObject self) {
        State state = state(self);
        if (state.generator == null) {
            state.generator = MersenneTwister.seeded(ThreadLocalRandom.current().nextLong());
        }
        return state.generator;
    }

    private static Object randomize(Frame frame, TjsObject self, Object[] args) {
        State state = state(self);
        if (args.length == 0) {
            state.generator = null;
        } else if (Values.isObject(args[0])) {
            state.generator = restore(frame, Values.toObject(args[0]));
        } else {
            state.generator = MersenneTwister.seeded(Values.toInteger(args[0]));
        }
        return Nil.VOID;
    }

    private static Object serialize(Frame frame, TjsObject self, Object[] args) {
        MersenneTwister generator = generator(self);
        Dictionary saved = new Dictionary();
        saved.define("state", generator.stateInHex());
        saved.define("left", (long) generator.left());
        saved.define("next", (long) generator.next());
        return saved;
    }

    private static MersenneTwister restore(Frame frame, TjsObject saved) {
        String hex = Values.toText(field(frame, saved, "state"));
        int left = Values.toInt(field(frame, saved, "left"));
        int next = Values.toInt(field(frame, saved, "next"));
        try {
            return MersenneTwister.restored(hex, left, next);
        } catch (IllegalArgumentException e) {
            throw notSerialized(String.valueOf(e.getMessage()));
        }
    }

    private static Object field(Frame frame, TjsObject saved, String name) {
        Object value = saved.find(frame, name);
        if (value == null || value == Nil.VOID) {
            throw notSerialized("'" + name + "' is missing");
        }
        frame.run.scan(value);
        return value;
    }

    private static ScriptError notSerialized(String reason) {
        return ScriptError.of("not the serialized state of a RandomGenerator: " + reason);
    }
}
