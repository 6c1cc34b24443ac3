package io.donguri.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.donguri.runtime.Source;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Tells whether two texts are the same script. Many hosts give an engine a text and no name, so that is the only way to
 * find its file. CRs and blanks at the end do not count, since hosts and checkouts change those.
 */
public record Fingerprint(String digest, long lines) {
    public static Fingerprint of(Source source) {
        String text = source.text().replace("\r", "").stripTrailing();
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
            return new Fingerprint(
                    HexFormat.of().formatHex(digest), text.lines().count());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }
}
