package io.donguri.kirikiri.storage;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Poll;
import io.donguri.runtime.ScriptError;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Adler32;
import java.util.zip.InflaterInputStream;

/** An XP3 archive, read in place. It keeps the index, and opens the file anew for each entry. */
public final class Xp3Archive {
    static final int LARGEST_INDEX = 32 << 20;

    private static final int MOST_INDEXES = 16;

    /** An archive in a program is looked for in this many bytes at its start. */
    private static final int LARGEST_PROGRAM = 64 << 20;

    private static final byte[] MARK = HexFormat.of().parseHex("5850330d0a200a1a8b6701");
    private static final int SEGMENT_BYTES = 28;

    private record Segment(int method, long offset, long size, long storedSize) {}

    private record Entry(long size, int checksum, List<Segment> segments) {}

    private final Path file;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private long base;

    /** @throws ScriptError that names the archive and what is wrong with it */
    public Xp3Archive(Path file, Poll poll) {
        this.file = file;
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            base = findMark(in, poll);
            if (base < 0) {
                throw damaged("is no XP3 archive");
            }
            readIndexes(in, poll);
        } catch (IOException e) {
            poll.poll();
            throw damaged("cannot be read: " + FileAccess.reason(e));
        }
    }

    /** Whether the file is an archive, or a program with one inside. */
    public static boolean isIn(Path file, Poll poll) {
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            return findMark(in, poll) >= 0;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** With A to Z folded. */
    public Set<String> names() {
        return entries.keySet();
    }

    /** Fails if it has more than {@code most} bytes. */
    public byte[] read(String name, int most, Poll poll) {
        Entry entry = Objects.requireNonNull(entries.get(name));
        if (entry.size < 0 || entry.size > most) {
            throw ScriptError.pastBound(
                    "limit.size",
                    describe("has " + Long.toUnsignedString(entry.size) + " bytes in '" + name + "', and the limit is "
                            + most));
        }
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            for (Segment segment : entry.segments) {
                poll.poll();
                if (segment.size < 0 || segment.size > entry.size - content.size()) {
                    throw damaged("is damaged: the parts of '" + name + "' are larger than the whole");
                }
                content.write(unpack(in, segment, "'" + name + "'"));
            }
        } catch (IOException e) {
            poll.poll();
            throw damaged("cannot be read: " + FileAccess.reason(e));
        }
        if (content.size() != entry.size) {
            throw damaged("is damaged: parts of '" + name + "' are missing");
        }
        return content.toByteArray();
    }

    /**
     * A game's own filter leaves no mark in an archive. The checksum is that of the plain content, but only by custom, so
     * content is refused only if it also cannot be a script, a scenario or a save.
     */
    void requirePlain(String name, byte[] content) {
        Adler32 sum = new Adler32();
        sum.update(content);
        if ((int) sum.getValue() != Objects.requireNonNull(entries.get(name)).checksum && isNoise(content)) {
            throw damaged("is encrypted or damaged: '" + name + "' is no text, and does not match its checksum");
        }
    }

    private static boolean isNoise(byte[] content) {
        String bytes = new String(content, 0, Math.min(content.length, 4096), StandardCharsets.ISO_8859_1);
        boolean isMarked = Stream.of("\377\376", "\376\377", "\376\376", "\357\273\277", "KBAD", "TJS2", "BM")
                .anyMatch(bytes::startsWith);
        boolean hasControls = bytes.chars().anyMatch(c -> c < ' ' && "\t\r\n\032".indexOf(c) < 0);
        return !isMarked
                && (hasControls || (!bytes.isEmpty() && bytes.chars().noneMatch(c -> "\n ;[".indexOf(c) >= 0)));
    }

    private static long findMark(SeekableByteChannel in, Poll poll) throws IOException {
        ByteBuffer block = ByteBuffer.allocate(1 << 16);
        for (long start = 0; start < Math.min(in.size(), LARGEST_PROGRAM); start += block.capacity()) {
            poll.poll();
            fill(in.position(start), block.clear());
            boolean isProgram = start > 0 || (block.get(0) == 'M' && block.get(1) == 'Z');
            for (int at = 0; at + MARK.length <= block.position() && (isProgram || at == 0); at += 16) {
                if (Arrays.equals(block.array(), at, at + MARK.length, MARK, 0, MARK.length)) {
                    return start + at;
                }
            }
            if (!isProgram) {
                break;
            }
        }
        return -1;
    }

    private void readIndexes(SeekableByteChannel in, Poll poll) throws IOException {
        Set<Long> seen = new HashSet<>();
        long room = LARGEST_INDEX;
        for (long pointer = MARK.length; ; ) {
            long offset = bytesAt(in, pointer, 8, "its index").getLong();
            if (!seen.add(offset) || seen.size() > MOST_INDEXES) {
                throw damaged("is damaged: its index loops, or has more than " + MOST_INDEXES + " parts");
            }
            int flags = bytesAt(in, offset, 1, "its index").get();
            int method = flags & 7;
            ByteBuffer sizes = bytesAt(in, offset + 1, method == 1 ? 16 : 8, "its index");
            Segment index =
                    new Segment(method, offset + 1 + sizes.limit(), sizes.getLong(sizes.limit() - 8), sizes.getLong(0));
            if (index.size < 0 || index.size > room) {
                throw damaged("has an index of " + Long.toUnsignedString(index.size) + " bytes, and the limit is "
                        + LARGEST_INDEX);
            }
            room -= index.size;
            ByteBuffer chunks = littleEndian(unpack(in, index, "its index"));
            while (chunks.hasRemaining()) {
                poll.work(1);
                String tag = tagOf(chunks);
                ByteBuffer body = bodyOf(chunks);
                if (tag.equals("File")) {
                    addEntry(body);
                }
            }
            if ((flags & 0x80) == 0) {
                return;
            }
            pointer = index.offset + index.storedSize;
        }
    }

    private void addEntry(ByteBuffer chunks) {
        Map<String, ByteBuffer> parts = new HashMap<>();
        while (chunks.hasRemaining()) {
            parts.putIfAbsent(tagOf(chunks), bodyOf(chunks));
        }
        ByteBuffer info = part(parts, "info", 22);
        int nameLength = Short.toUnsignedInt(info.getShort(20));
        String name = part(parts, "info", 22 + 2 * nameLength)
                .slice(22, 2 * nameLength)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asCharBuffer()
                .toString();
        List<Segment> segments = new ArrayList<>();
        for (ByteBuffer list = part(parts, "segm", 0); list.remaining() >= SEGMENT_BYTES; ) {
            segments.add(new Segment(list.getInt() & 7, list.getLong(), list.getLong(), list.getLong()));
        }
        entries.put(
                FullNames.folded(name).replace('\\', '/').replaceAll("/+", "/").replaceFirst("^/", ""),
                new Entry(info.getLong(4), part(parts, "adlr", 4).getInt(0), segments));
    }

    private ByteBuffer part(Map<String, ByteBuffer> parts, String tag, int fewestBytes) {
        ByteBuffer part = parts.get(tag);
        if (part == null || part.limit() < fewestBytes) {
            throw damaged("is damaged or encrypted: a file in its index lacks a whole '" + tag + "'");
        }
        return part;
    }

    private String tagOf(ByteBuffer chunks) {
        if (chunks.remaining() < 12) {
            throw damaged("is damaged or encrypted: its index ends within a chunk");
        }
        byte[] tag = new byte[4];
        chunks.get(tag);
        return new String(tag, StandardCharsets.ISO_8859_1);
    }

    private ByteBuffer bodyOf(ByteBuffer chunks) {
        long size = chunks.getLong();
        if (size < 0 || size > chunks.remaining()) {
            throw damaged("is damaged or encrypted: a chunk is longer than its index");
        }
        ByteBuffer body = chunks.slice(chunks.position(), (int) size).order(ByteOrder.LITTLE_ENDIAN);
        chunks.position(chunks.position() + (int) size);
        return body;
    }

    /** The size has been checked against a limit. Memory is taken only as the bytes really come. */
    private byte[] unpack(SeekableByteChannel in, Segment segment, String what) throws IOException {
        if (segment.method == 0) {
            return bytesAt(in, segment.offset, segment.size, what).array();
        } else if (segment.method != 1) {
            throw damaged("is damaged or encrypted: " + what + " is packed by the unknown method " + segment.method);
        }
        // No deflated data is much larger than what it holds.
        byte[] packed = bytesAt(
                        in, segment.offset, Math.min(segment.storedSize, segment.size + segment.size / 8 + 1024), what)
                .array();
        try (InputStream inflated = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] plain = inflated.readNBytes((int) segment.size);
            if (plain.length < segment.size || inflated.read() >= 0) {
                throw new IOException("it has another size than stated");
            }
            return plain;
        } catch (IOException e) {
            throw damaged("is damaged or encrypted: " + what + " does not unpack (" + e.getMessage() + ")");
        }
    }

    private ByteBuffer bytesAt(SeekableByteChannel in, long offset, long count, String what) throws IOException {
        long available = in.size() - base;
        if (offset < 0
                || count < 0
                || offset > available
                || count > Math.min(available - offset, Integer.MAX_VALUE - 8)) {
            throw damaged("is truncated: " + what + " lies beyond its end");
        }
        ByteBuffer bytes = littleEndian(new byte[(int) count]);
        fill(in.position(base + offset), bytes);
        return bytes.rewind();
    }

    private static void fill(SeekableByteChannel in, ByteBuffer bytes) throws IOException {
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = in.read(bytes);
        }
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ScriptError damaged(String fault) {
        return ScriptError.of(describe(fault));
    }

    private String describe(String fault) {
        return "the archive " + file.getFileName() + " " + fault;
    }
}
