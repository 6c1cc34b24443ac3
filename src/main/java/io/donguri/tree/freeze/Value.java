package io.donguri.tree.freeze;

import io.donguri.runtime.Frame;
import org.jspecify.annotations.Nullable;

/** What freezing knows of a value that the frozen code will have. */
@SuppressWarnings("ClassInitializationDeadlock") // Freezer initializes it before any subclass is used.
abstract sealed class Value {
    /** The frame, which a frozen function makes only where something needs it. */
    static final Value FRAME = new Virtual(Frame.class);

    /** The frame's slots, which may be JVM variables. */
    static final Value SLOTS = new Virtual(Object[].class);

    static final Constant NULL = new Constant(null, Object.class);

    /** What the JVM's verifier takes it for. Booleans and characters are {@code int}s. */
    final Class<?> type;

    Value(Class<?> type) {
        this.type = type == boolean.class || type == char.class || type == byte.class || type == short.class
                ? int.class
                : type;
    }

    static Constant of(int value) {
        return new Constant(value, int.class);
    }

    final boolean isWide() {
        return type == long.class || type == double.class;
    }

    /** Known now. A primitive is held boxed. */
    static final class Constant extends Value {
        final @Nullable Object value;

        Constant(@Nullable Object value, Class<?> type) {
            super(type);
            if (type == boolean.class) {
                this.value = Boolean.TRUE.equals(value) ? 1 : 0;
            } else {
                this.value = type == char.class && value instanceof Character c ? (Object) (int) c : value;
            }
        }
    }

    /** In a variable of the frozen method. */
    static final class Variable extends Value {
        /** For a temporary, the number of the one step that uses it; otherwise {@link #LASTING}. */
        final int step;

        static final int LASTING = -1;

        /** An array that this step made, so that filling it changes nothing that was there before. */
        boolean isFresh;

        int index = -1;
        int loads;
        int stores;
        Code.@Nullable Access lastAccess;

        Variable(Class<?> type, int step) {
            super(type);
            this.step = step;
        }
    }

    /** A {@code Long} or a {@code Double} that is made only if something needs the object. */
    static final class Box extends Value {
        final Value number;

        Box(Value number) {
            super(number.type == long.class ? Long.class : Double.class);
            this.number = number;
        }
    }

    /** The answer of an {@code instanceof}. A branch on it teaches what class the subject has. */
    static final class TypeTest extends Value {
        final Variable subject;
        final Class<?> wanted;

        TypeTest(Variable subject, Class<?> wanted) {
            super(int.class);
            this.subject = subject;
            this.wanted = wanted;
        }
    }

    /** Has no variable: the frame, its slots, or an object whose constructor has yet to run. */
    static final class Virtual extends Value {
        Virtual(Class<?> type) {
            super(type);
        }
    }
}
