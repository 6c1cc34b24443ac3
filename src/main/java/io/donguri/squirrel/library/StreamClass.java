package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.payload;
import static io.donguri.squirrel.library.Arguments.real;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.stream.Blob;
import io.donguri.squirrel.library.stream.Stream;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import java.io.IOException;

/** The class {@code stream}, which blobs and files extend. */
final class StreamClass {
    private interface Operation {
        Object apply(Run run, Stream stream, Object[] args) throws IOException;
    }

    private final ClassObject type = new ClassObject(null);
    private final Root root;
    private final Methods methods;

    private StreamClass(Root root) {
        this.root = root;
        this.methods = new Methods(root.dialect);
    }

    static ClassObject create(Root root) {
        return new StreamClass(root).define();
    }

    private ClassObject define() {
        add("readn", 2, "xn", StreamClass::readNumber);
        add("writen", 3, "xnn", StreamClass::writeNumber);
        add("readblob", 2, "xn", this::readBlob);
        add("writeblob", -2, "xx", StreamClass::writeBlob);
        add("seek", -2, "xnn", StreamClass::seek);
        add("tell", 1, "x", (run, stream, args) -> stream.position());
        add("len", 1, "x", (run, stream, args) -> stream.length());
        add("eos", 1, "x", (run, stream, args) -> stream.atEnd(run) ? (Object) 1L : Nil.NULL);
        add("flush", 1, "x", (run, stream, args) -> {
            stream.flush(run);
            return 1L;
        });
        methods.add("_cloned", 0, "", (frame, self, args) -> {
            throw ScriptError.of("this object cannot be cloned");
        });
        return methods.defineIn(type, root);
    }

    private void add(String name, int arity, String types, Operation operation) {
        methods.add(name, arity, types, (frame, self, args) -> {
            Stream stream = payload(self, Stream.class, type, "the stream is invalid");
            if (!stream.isOpen()) {
                throw ScriptError.of("the stream is invalid");
            }
            try {
                return operation.apply(frame.run, stream, args);
            } catch (IOException e) {
                frame.run.poll(); // an interrupt closes a file, and is no error for the script to catch
                throw ScriptError.causedBy("io error", e);
            }
        });
    }

    private static int sizeOf(long type) {
        return switch (type == (char) type ? (char) type : '?') {
            case 'c', 'b' -> Byte.BYTES;
            case 's', 'w' -> Short.BYTES;
            case 'i', 'f' -> Integer.BYTES;
            case 'l', 'd' -> Long.BYTES;
            default -> throw ScriptError.of("invalid format");
        };
    }

    private static Object readNumber(Run run, Stream stream, Object[] args) throws IOException {
        long type = integer(args[0]);
        int size = sizeOf(type);
        byte[] bytes = stream.read(run, size);
        if (bytes.length < size) {
            throw ScriptError.of("io error");
        }
        long bits = 0;
        for (int i = size - 1; i >= 0; i--) {
            bits = (bits << Byte.SIZE) | Byte.toUnsignedLong(bytes[i]);
        }
        if (type == 'f' || type == 'd') {
            return type == 'f' ? (double) Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        }
        int unused = Long.SIZE - size * Byte.SIZE;
        return type == 'b' || type == 'w' ? bits : (bits << unused) >> unused;
    }

    private static Object writeNumber(Run run, Stream stream, Object[] args) throws IOException {
        long type = integer(args[1]);
        byte[] bytes = new byte[sizeOf(type)];
        long bits = switch ((char) type) {
            case 'f' -> Float.floatToRawIntBits((float) real(args[0]));
            case 'd' -> Double.doubleToRawLongBits(real(args[0]));
            default -> integer(args[0]);
        };
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (bits >> (i * Byte.SIZE));
        }
        stream.write(run, bytes, bytes.length);
        return Nil.NULL;
    }

    private Object readBlob(Run run, Stream stream, Object[] args) throws IOException {
        byte[] bytes = stream.read(run, Math.max(0, integer(args[0])));
        if (bytes.length == 0) {
            throw ScriptError.of("no data left to read");
        }
        run.work(bytes.length);
        return StandardLibrary.newBlob(root, bytes);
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
        long origin = integer(args, 1, 'b');
        if (origin != 'b' && origin != 'c' && origin != 'e') {
            throw ScriptError.of("invalid origin");
        }
        long from = origin == 'b' ? 0 : origin == 'c' ? stream.position() : stream.length();
        return stream.seek(from + integer(args[0])) ? 0L : -1L;
    }
}
