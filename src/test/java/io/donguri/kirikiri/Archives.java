package io.donguri.kirikiri;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Adler32;
import java.util.zip.DeflaterOutputStream;

/** Packs XP3 archives. */
final class Archives {
    private Archives() {}

    /** The newer layout has an empty first index, and here also packs everything. */
    static byte[] pack(Map<String, String> files, boolean isNewer, int xor) throws IOException {
        ByteBuffer out = buffer().put(HexFormat.of().parseHex("5850330d0a200a1a8b6701"));
        if (isNewer) {
            out.putLong(23).putInt(1).put((byte) 0x80).putLong(0);
        }
        int pointer = out.position();
        out.putLong(0);
        ByteBuffer index = buffer();
        for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
            byte[] content = file.getValue().getBytes(UTF_8);
            Adler32 sum = new Adler32();
            sum.update(content);
            for (int i = 0; i < content.length; i++) {
                content[i] = (byte) (content[i] ^ xor);
            }
            byte[] stored = isNewer ? deflated(content) : content;
            ByteBuffer info = buffer().putInt(0)
                    .putLong(content.length)
                    .putLong(stored.length)
                    .putShort((short) file.getKey().length());
            ByteBuffer entry = buffer();
            chunk(entry, "info", info.put(file.getKey().getBytes(StandardCharsets.UTF_16LE)));
            chunk(
                    entry,
                    "segm",
                    buffer().putInt(isNewer ? 1 : 0)
                            .putLong(out.position())
                            .putLong(content.length)
                            .putLong(stored.length));
            chunk(entry, "adlr", buffer().putInt((int) sum.getValue()));
            chunk(index, "File", entry);
            out.put(stored);
        }
        out.putLong(pointer, out.position());
        byte[] plain = bytesOf(index);
        if (isNewer) {
            out.put((byte) 1)
                    .putLong(deflated(plain).length)
                    .putLong(plain.length)
                    .put(deflated(plain));
        } else {
            out.put((byte) 0).putLong(plain.length).put(plain);
        }
        return bytesOf(out);
    }

    private static void chunk(ByteBuffer into, String tag, ByteBuffer body) {
        into.put(tag.getBytes(UTF_8)).putLong(body.position()).put(bytesOf(body));
    }

    private static byte[] deflated(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(1 << 14).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] bytesOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.position()];
        buffer.get(0, bytes);
        return bytes;
    }
}
