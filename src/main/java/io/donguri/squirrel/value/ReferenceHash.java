package io.donguri.squirrel.value;

import io.donguri.runtime.text.ByteText;

/** The low 32 bits of the hash code that the reference has for a key. */
final class ReferenceHash {
    private ReferenceHash() {}

    static int of(Object key, Build build) {
        if (key instanceof String text) {
            // The order is that of a build with 8-bit characters, whatever a string is here.
            return ofBytes(build.profile().byteStrings() ? text : ByteText.encode(text), build);
        } else if (key instanceof Long integer) {
            return integer.intValue();
        } else if (key instanceof Double real) {
            return Math.abs(real) < 0x1p63 ? (int) build.profile().toInteger(real) : 0;
        } else if (key instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        // The reference takes an address, which differs from run to run as well.
        return System.identityHashCode(key);
    }

    /** At most about 64 bytes count: since 3.2 evenly spaced ones from the end, and before that the first ones. */
    private static int ofBytes(String bytes, Build build) {
        int length = bytes.length();
        boolean spaced = build.version() == Version.V3_2;
        int step = spaced ? (length >> 5) + 1 : (length >> 5) | 1;
        long width = build.profile().narrowIntegers() ? 0xFFFF_FFFFL : -1L;
        long hash = length;
        for (int taken = 0; taken < length / step; taken++) {
            char extended = (char) (byte) bytes.charAt(spaced ? length - 1 - taken * step : taken);
            hash = (hash ^ ((hash << 5) + (hash >>> 2) + extended)) & width;
        }
        return (int) hash;
    }
}
