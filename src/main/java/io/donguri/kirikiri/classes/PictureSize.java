package io.donguri.kirikiri.classes;

import io.donguri.runtime.Run;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** All that is read of a picture. */
record PictureSize(int width, int height) {
    private static final int BMP_HEADER = 54;

    /** From the header of a PNG, BMP, JPEG or TLG; null for anything else. */
    static @Nullable PictureSize of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 48), StandardCharsets.ISO_8859_1);
        ByteBuffer big = ByteBuffer.wrap(bytes);
        ByteBuffer little = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        try {
            if (head.startsWith("PNG", 1)) {
                return new PictureSize(big.getInt(16), big.getInt(20));
            } else if (head.startsWith("BM")) {
                return new PictureSize(little.getInt(18), Math.abs(little.getInt(22)));
            } else if (head.startsWith("TLG")) {
                int start = head.startsWith("TLG0") ? 15 : 0;
                int size = start + (head.startsWith("TLG6", start) ? 15 : 12);
                return new PictureSize(little.getInt(size), little.getInt(size + 4));
            }
            return head.startsWith("\377\330") ? ofJpeg(big) : null;
        } catch (IndexOutOfBoundsException cutShort) {
            return null;
        }
    }

    private static PictureSize ofJpeg(ByteBuffer file) {
        int at = 2;
        for (int marker; (marker = file.get(at + 1) & 0xFF) < 0xC0 || marker > 0xC3; ) {
            at += marker == 0xFF ? 1 : 2 + file.getChar(at + 2);
        }
        return new PictureSize(file.getChar(at + 7), file.getChar(at + 5));
    }

    /** A black one of the usual length, since a bookmark's data begins where its thumbnail ends. */
    byte[] blankBitmap(Run run, int bitsPerPixel) {
        int start = BMP_HEADER + (bitsPerPixel == 8 ? 1024 : 0);
        // The cap keeps the product from overflowing.
        long row = Math.min(((long) Math.max(0, width) * bitsPerPixel / 8 + 3) / 4 * 4, Integer.MAX_VALUE);
        ByteBuffer file = ByteBuffer.allocate(run.checkSize(start + row * Math.max(0, height)))
                .order(ByteOrder.LITTLE_ENDIAN);
        file.put((byte) 'B').put((byte) 'M').putInt(file.capacity()).putInt(0).putInt(start);
        return file.putInt(40)
                .putInt(width)
                .putInt(height)
                .putShort((short) 1)
                .putShort((short) bitsPerPixel)
                .array();
    }
}
