package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.payload;
import static io.donguri.squirrel.library.Arguments.real;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Profile;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.StandIn;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Values;
import io.donguri.squirrel.value.Version;

/** The class {@code blob}, and the functions on the bytes of a number. */
final class BlobLibrary {
    private BlobLibrary() {}

    static void declare(Declarations globals) {
        Profile profile = globals.profile;
        globals.declare("class stream", "What blobs and files have in common").withMembers(StreamClass::declare);
        globals.declare("class blob extends stream", "Bytes in memory. A blob can be indexed, iterated and cloned")
                .withMembers(BlobLibrary::declareMethods);
        globals.declare("casti2f(bits: number): float", "The float that has these bits")
                .as((frame, self, args) -> floatOf(integer(profile, args[0]), profile));
        globals.declare("castf2i(x: number): integer", "The bits of a float")
                .as((frame, self, args) -> profile.wrap(bitsOf(args[0], profile)));
        globals.declare("swap2(x: number): integer", "Swaps the two low bytes")
                .as((frame, self, args) -> swap2((short) integer(profile, args[0]), globals.version));
        globals.declare("swap4(x: number): integer", "Reverses the four low bytes")
                .as((frame, self, args) -> profile.wrap(swap4(integer(profile, args[0]))));
        globals.declare(
                        "swapfloat(x: number): float",
                        "Reverses the four low bytes of a float, however wide floats are")
                .as((frame, self, args) -> {
                    long bits = bitsOf(args[0], profile);
                    return floatOf((bits & (-1L << Integer.SIZE)) | swap4(bits), profile);
                });
    }

    private static double floatOf(long bits, Profile profile) {
        return profile.narrowFloats() ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    private static long bitsOf(Object number, Profile profile) {
        double real = real(profile, number);
        return profile.narrowFloats() ? Float.floatToRawIntBits((float) real) : Double.doubleToRawLongBits(real);
    }

    /** Before 3.2 the result is not cut to 16 bits. */
    private static long swap2(short word, Version version) {
        return !version.isAtLeast(Version.V3_2)
                ? (word << Byte.SIZE) | ((word >> Byte.SIZE) & 0xff)
                : Short.toUnsignedLong(Short.reverseBytes(word));
    }

    private static long swap4(long bits) {
        return Integer.toUnsignedLong(Integer.reverseBytes((int) bits));
    }

    private static void declareMethods(Declarations methods) {
        methods.declare("constructor(size?: number)", "A blob of so many zeros").as((frame, self, args) -> {
            long size = args.length == 1 ? integer(frame, args[0]) : 0;
            if (size < 0) {
                throw ScriptError.of("cannot create blob with negative size");
            }
            ((Instance) self).payload = new Blob(new byte[frame.run.checkSize(size)]);
            return Nil.NULL;
        });
        methods.declare("resize(size: number)", "Shortens the blob. It never lengthens one; writing at its end does")
                .as((frame, self, args) -> {
                    if (integer(frame, args[0]) < 0) {
                        throw ScriptError.of("resize failed");
                    }
                    blob(self).truncate(integer(frame, args[0]));
                    return Nil.NULL;
                });
        methods.declare("swap2()", "Swaps the bytes of each pair")
                .as((frame, self, args) -> swap(frame, blob(self), Short.BYTES));
        methods.declare("swap4()", "Reverses each four bytes")
                .as((frame, self, args) -> swap(frame, blob(self), Integer.BYTES));
        Implementation get = (frame, self, args) -> {
            if (!Values.isNumber(StandIn.plain(args[0]))) {
                throw ScriptError.thrown(Nil.NULL);
            }
            Blob blob = blob(self);
            return Byte.toUnsignedLong(blob.bytes()[index(frame, blob, args[0])]);
        };
        methods.declare("_get(index: any): integer", "Reads a byte, for `b[index]`")
                .since(Version.V3_2)
                .as(get);
        methods.declare(
                        "_get(index: number): integer",
                        "Reads a byte. In Squirrel 3 it hides the methods of all instances, such as `tostring`")
                .until(Version.V3_1)
                .as(get);
        methods.declare("_set(index: number, byte: number): number", "Writes a byte, for `b[index] = byte`")
                .as((frame, self, args) -> {
                    Blob blob = blob(self);
                    blob.bytes()[index(frame, blob, args[0])] = (byte) integer(methods.profile, args[1]);
                    return args[1];
                });
        methods.declare("_nexti(previous): integer|null", "The next index, for `foreach`")
                .as((frame, self, args) -> {
                    long length = blob(self).length();
                    if (!(args[0] instanceof Long previous)) {
                        return 0L; // even if the blob is empty, as in the reference
                    }
                    return previous + 1 < length ? (Object) (previous + 1) : Nil.NULL;
                });
        methods.declare("_cloned(original: blob)", "Copies the bytes, for `clone`")
                .as((frame, self, args) -> {
                    frame.run.work(blob(args[0]).length());
                    ((Instance) self).payload = blob(args[0]).copy();
                    return Nil.NULL;
                });
        methods.declare("_typeof(): string", "Makes `typeof` give `blob`").as((frame, self, args) -> "blob");
    }

    private static Blob blob(Object self) {
        return payload(self, Blob.class, "blob", "the blob is invalid");
    }

    private static Object swap(Frame frame, Blob blob, int wordSize) {
        frame.run.work(blob.length());
        blob.swap(wordSize);
        return Nil.NULL;
    }

    private static int index(Frame frame, Blob blob, Object key) {
        long index = integer(frame, key);
        if (index < 0 || index >= blob.length()) {
            throw ScriptError.of("index out of range");
        }
        return (int) index;
    }
}
