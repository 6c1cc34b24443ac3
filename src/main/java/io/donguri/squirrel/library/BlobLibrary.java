package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.builtInClass;
import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.payload;
import static io.donguri.squirrel.library.Arguments.real;
import static io.donguri.squirrel.library.Arguments.unknown;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Values;

/** The class {@code blob}, and the functions on the bytes of a number. */
final class BlobLibrary {
    private final ClassObject type;

    private BlobLibrary(Root root) {
        type = new ClassObject(builtInClass(root, "stream"));
    }

    static Object create(Root root, String name) {
        return switch (name) {
            case "stream" -> StreamClass.create(root);
            case "blob" -> new BlobLibrary(root).define(root);
            default -> new BuiltinFunction(name, 2, ".n", (frame, self, args) -> convert(name, args[0], root.dialect));
        };
    }

    private static Object convert(String name, Object number, Dialect dialect) {
        long bits = Double.doubleToRawLongBits(real(number));
        return switch (name) {
            case "casti2f" -> Double.longBitsToDouble(integer(number));
            case "castf2i" -> bits;
            case "swap2" -> {
                short word = (short) integer(number);
                // 2.2 does not cut the result to 16 bits.
                yield dialect == Dialect.V2
                        ? (long) ((word << Byte.SIZE) | ((word >> Byte.SIZE) & 0xff))
                        : Short.toUnsignedLong(Short.reverseBytes(word));
            }
            case "swap4" -> swap4(integer(number));
            // The reference swaps four bytes, however wide its floats are.
            case "swapfloat" -> Double.longBitsToDouble((bits & (-1L << Integer.SIZE)) | swap4(bits));
            default -> throw unknown(name);
        };
    }

    private static long swap4(long bits) {
        return Integer.toUnsignedLong(Integer.reverseBytes((int) bits));
    }

    private ClassObject define(Root root) {
        Methods methods = new Methods(root.dialect);
        methods.add("constructor", -1, "xn", (frame, self, args) -> {
            long size = args.length == 1 ? integer(args[0]) : 0;
            if (size < 0) {
                throw ScriptError.of("cannot create blob with negative size");
            }
            ((Instance) self).payload = new Blob(new byte[frame.run.checkSize(size)]);
            return Nil.NULL;
        });
        methods.add("resize", 2, "xn", (frame, self, args) -> {
            if (integer(args[0]) < 0) {
                throw ScriptError.of("resize failed");
            }
            blob(self).truncate(integer(args[0]));
            return Nil.NULL;
        });
        methods.add("swap2", 1, "x", (frame, self, args) -> swap(frame, blob(self), Short.BYTES));
        methods.add("swap4", 1, "x", (frame, self, args) -> swap(frame, blob(self), Integer.BYTES));
        methods.add("_get", 2, "x.", (frame, self, args) -> {
            if (!Values.isNumber(args[0])) {
                throw ScriptError.thrown(Nil.NULL);
            }
            Blob blob = blob(self);
            return Byte.toUnsignedLong(blob.bytes()[index(blob, args[0])]);
        });
        methods.add("_set", 3, "xnn", (frame, self, args) -> {
            Blob blob = blob(self);
            blob.bytes()[index(blob, args[0])] = (byte) integer(args[1]);
            return args[1];
        });
        methods.add("_nexti", 2, "x", (frame, self, args) -> {
            long length = blob(self).length();
            if (!(args[0] instanceof Long previous)) {
                return 0L; // even if the blob is empty, as in the reference
            }
            return previous + 1 < length ? (Object) (previous + 1) : Nil.NULL;
        });
        methods.add("_cloned", 2, "xx", (frame, self, args) -> {
            frame.run.work(blob(args[0]).length());
            ((Instance) self).payload = blob(args[0]).copy();
            return Nil.NULL;
        });
        methods.add("_typeof", 1, "x", (frame, self, args) -> "blob");
        return methods.defineIn(type, root);
    }

    private Blob blob(Object self) {
        return payload(self, Blob.class, type, "the blob is invalid");
    }

    private static Object swap(Frame frame, Blob blob, int wordSize) {
        frame.run.work(blob.length());
        blob.swap(wordSize);
        return Nil.NULL;
    }

    private static int index(Blob blob, Object key) {
        long index = integer(key);
        if (index < 0 || index >= blob.length()) {
            throw ScriptError.of("index out of range");
        }
        return (int) index;
    }
}
