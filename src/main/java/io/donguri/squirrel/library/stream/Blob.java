package io.donguri.squirrel.library.stream;

import io.donguri.runtime.Run;
import java.util.Arrays;

/** A stream in memory, which grows when written past its end. */
public final class Blob implements Stream {
    private byte[] bytes;
    private int length;
    private int position;

    /** Takes the array over. */
    public Blob(byte[] bytes) {
        this.bytes = bytes;
        this.length = bytes.length;
    }

    /** The storage, of which the first {@link #length()} bytes are in use. */
    public byte[] bytes() {
        return bytes;
    }

    public Blob copy() {
        return new Blob(Arrays.copyOf(bytes, length));
    }

    public void truncate(long newLength) {
        length = (int) Math.min(length, newLength);
        position = Math.min(position, length);
    }

    /** Reverses the bytes of each whole word. */
    public void swap(int wordSize) {
        for (int word = 0; word + wordSize <= length; word += wordSize) {
            for (int low = word, high = word + wordSize - 1; low < high; low++, high--) {
                byte held = bytes[low];
                bytes[low] = bytes[high];
                bytes[high] = held;
            }
        }
    }

    @Override
    public byte[] read(Run run, long count) {
        int from = position;
        position += (int) Math.min(count, length - position);
        return Arrays.copyOfRange(bytes, from, position);
    }

    @Override
    public void write(Run run, byte[] source, int count) {
        long end = (long) position + count;
        if (end > bytes.length) {
            long roomy = Math.min(run.limits.size(), bytes.length * 2L);
            bytes = Arrays.copyOf(bytes, (int) Math.max(run.checkSize(end), roomy));
        }
        System.arraycopy(source, 0, bytes, position, count);
        position += count;
        length = Math.max(length, position);
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public long length(Run run) {
        return length;
    }

    public long length() {
        return length;
    }

    @Override
    public boolean seek(Run run, long target) {
        boolean inside = target >= 0 && target <= length;
        if (inside) {
            position = (int) target;
        }
        return inside;
    }
}
