package io.donguri.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the protocol's stream into messages. LSP4J's own reader has no limit, and reads on after what it cannot parse. */
public final class Framing {
    private static final int LONGEST_HEADER = 256;
    private static final String END_OF_HEADER = "\r\n\r\n";
    private static final Pattern HEADER = Pattern.compile(
            "(?i)(?:Content-Type: .*\r\n)?Content-Length: *(\\d{1,18})(?:\r\nContent-Type: .*)?\r\n\r\n");

    private Framing() {}

    /**
     * Null at the end of the stream.
     *
     * @param most the bytes that it may have
     */
    public static @Nullable String read(InputStream in, int most) throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf(END_OF_HEADER) < 0 && header.length() < LONGEST_HEADER) {
            int next = in.read();
            if (next < 0 && header.isEmpty()) {
                return null;
            } else if (next < 0) {
                throw new ProtocolException("the input ends within a header");
            }
            header.append((char) next);
        }
        Matcher form = HEADER.matcher(header);
        if (!form.matches()) {
            throw new ProtocolException("a message does not begin with its Content-Length");
        }
        long length = Long.parseLong(form.group(1));
        if (length > most) {
            throw new ProtocolException("a message has " + length + " bytes, and the limit is " + most);
        }
        byte[] body = in.readNBytes((int) length);
        if (body.length < length) {
            throw new ProtocolException("the input ends within a message");
        }
        return new String(body, UTF_8);
    }

    public static void write(OutputStream out, String message) throws IOException {
        byte[] body = message.getBytes(UTF_8);
        out.write(("Content-Length: " + body.length + END_OF_HEADER).getBytes(UTF_8));
        out.write(body);
        out.flush();
    }
}
