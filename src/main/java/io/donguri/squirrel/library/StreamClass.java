package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.payload;
import static io.donguri.squirrel.library.Arguments.real;

import io.donguri.runtime.Profile;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.library.stream.Stream;
import io.donguri.squirrel.value.BuiltinFunction.Implementation;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import java.io.IOException;

/** The class {@code stream}, which blobs and files extend. */
final class StreamClass {
    private interface Operation {
        Object apply(Run run, Stream stream, Object[] args) throws IOException;
    }

    private StreamClass() {}

    static void declare(Declarations methods) {
        methods.declare(
                        "readn(type: number): number",
                        "Reads a little-endian number: `'c'` or `'b'` (8 bits, signed or not), `'s'` or `'w'` (16), `'i'` (32), `'l'` (64), `'f'` or `'d'` (float)")
                .as(onOpenStream(StreamClass::readNumber));
        methods.declare("writen(value: number, type: number)", "Writes a number, of one of the types of `readn`")
                .as(onOpenStream(StreamClass::writeNumber));
        methods.declare("readblob(count: number): blob", "Up to `count` bytes as a new blob")
                .as(onOpenStream(StreamClass::readBlob));
        methods.declare("writeblob(data: blob, ...ignored): integer", "Writes all of a blob")
                .as(onOpenStream(StreamClass::writeBlob));
        methods.declare(
                        "seek(offset: number, origin?: number): integer",
                        "Moves from `'b'`egin, `'c'`urrent or `'e'`nd. Returns 0, or -1 if it cannot")
                .as(onOpenStream(StreamClass::seek));
        methods.declare("tell(): integer", "The position")
                .as(onOpenStream((run, stream, args) -> methods.profile.wrap(stream.position())));
        methods.declare("len(): integer", "The number of bytes")
                .as(onOpenStream((run, stream, args) -> stream.length(run)));
        methods.declare("eos(): integer|null", "1 at the end, or else null")
                .as(onOpenStream((run, stream, args) -> stream.atEnd(run) ? (Object) 1L : Nil.NULL));
        methods.declare("flush(): integer|null", "Writes what is buffered, and returns 1")
                .as(onOpenStream((run, stream, args) -> {
                    stream.flush(run);
                    return 1L;
                }));
        methods.declare("_cloned(original)", "Throws: of all streams, only a blob can be cloned")
                .unchecked()
                .as((frame, self, args) -> {
                    throw ScriptError.of("this object cannot be cloned");
                });
    }

    private static Implementation onOpenStream(Operation operation) {
        return (frame, self, args) -> {
            Stream stream = payload(self, Stream.class, "stream", "the stream is invalid");
            if (!stream.isOpen()) {
                throw ScriptError.of("the stream is invalid");
            }
            try {
                return operation.apply(frame.run, stream, args);
            } catch (IOException e) {
                frame.run.poll(); // An interrupt fails a wait on a pipe, and is no error for the script to catch.
                throw ScriptError.causedBy("io error", e);
            }
        };
    }

    private static Profile profile(Run run) {
        return run.realm.codeOptions().profile();
    }

    private static int sizeOf(long type, Profile profile) {
        return switch (type == (char) type ? (char) type : '?') {
            case 'c', 'b' -> Byte.BYTES;
            case 's', 'w' -> Short.BYTES;
            case 'i', 'f' -> Integer.BYTES;
            case 'l' -> profile.narrowIntegers() ? Integer.BYTES : Long.BYTES;
            case 'd' -> Double.BYTES;
            default -> throw ScriptError.of("invalid format");
        };
    }

    private static Object readNumber(Run run, Stream stream, Object[] args) throws IOException {
        long type = integer(profile(run), args[0]);
        Profile profile = profile(run);
        int size = sizeOf(type, profile);
        byte[] bytes = stream.read(run, size);
        if (bytes.length < size) {
            throw ScriptError.of("io error");
        }
        long bits = 0;
        for (int i = size - 1; i >= 0; i--) {
            bits = (bits << Byte.SIZE) | Byte.toUnsignedLong(bytes[i]);
        }
        if (type == 'f' || type == 'd') {
            return type == 'f'
                    ? (double) Float.intBitsToFloat((int) bits)
                    : profile.round(Double.longBitsToDouble(bits));
        }
        int unused = Long.SIZE - size * Byte.SIZE;
        return type == 'b' || type == 'w' ? bits : (bits << unused) >> unused;
    }

    private static Object writeNumber(Run run, Stream stream, Object[] args) throws IOException {
        long type = integer(profile(run), args[1]);
        Profile profile = profile(run);
        byte[] bytes = new byte[sizeOf(type, profile)];
        long bits = switch ((char) type) {
            case 'f' -> Float.floatToRawIntBits((float) real(args[0]));
            case 'd' -> Double.doubleToRawLongBits(real(profile, args[0]));
            default -> integer(profile, args[0]);
        };
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (bits >> (i * Byte.SIZE));
        }
        stream.write(run, bytes, bytes.length);
        return Nil.NULL;
    }

    private static Object readBlob(Run run, Stream stream, Object[] args) throws IOException {
        byte[] bytes = stream.read(run, Math.max(0, integer(profile(run), args[0])));
        if (bytes.length == 0) {
            throw ScriptError.of("no data left to read");
        }
        run.work(bytes.length);
        return StandardLibrary.newBlob((Root) run.realm.root, bytes);
    }

    private static Object writeBlob(Run run, Stream stream, Object[] args) throws IOException {
        if (!(((Instance) args[0]).payload instanceof Blob blob)) {
            throw ScriptError.of("invalid parameter");
        }
        long length = blob.length();
        stream.write(run, blob.bytes(), (int) length);
        run.work(length);
        return length;
    }

    private static Object seek(Run run, Stream stream, Object[] args) throws IOException {
        long origin = args.length > 1 ? integer(profile(run), args[1]) : 'b';
        if (origin != 'b' && origin != 'c' && origin != 'e') {
            throw ScriptError.of("invalid origin");
        }
        long from = origin == 'b' ? 0 : origin == 'c' ? stream.position() : stream.length(run);
        return stream.seek(run, from + integer(profile(run), args[0])) ? 0L : -1L;
    }
}
