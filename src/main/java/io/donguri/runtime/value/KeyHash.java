package io.donguri.runtime.value;

import java.util.concurrent.ThreadLocalRandom;

/** The hash codes of keys. The usual ones are quick, but anyone can make up any number of keys that share one. */
final class KeyHash {
    private KeyHash() {}

    static int usual(Object key) {
        int code;
        if (key instanceof String text) {
            code = text.hashCode();
        } else if (key instanceof Long number) {
            // Long.hashCode would give most keys of the form x << 32 | y the same few codes.
            code = number.intValue() + (int) (number >>> 32) * 0x2545F491;
        } else if (key instanceof ScriptObject || key instanceof Nil) {
            code = System.identityHashCode(key);
        } else if (key instanceof Double || key instanceof Boolean) {
            code = key.hashCode();
        } else {
            Object plain = JavaValues.plainKey(key);
            if (plain != key) {
                return usual(plain);
            }
            code = JavaValues.hashOfKey(key);
        }
        int mixed = code * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }

    /** Never zero. */
    static int newSalt() {
        return ThreadLocalRandom.current().nextInt() | 1;
    }

    /** A code that depends on all of the key, and cannot be foreseen without the salt. */
    static int salted(Object key, int salt) {
        long code = mix(salt);
        if (key instanceof String text) {
            for (int i = 0; i < text.length(); i++) {
                code = mix(code ^ text.charAt(i));
            }
        } else if (key instanceof Long number) {
            code ^= number;
        } else if (key instanceof StandIn && JavaValues.plainKey(key) != key) {
            return salted(JavaValues.plainKey(key), salt);
        } else {
            code ^= key instanceof Double number ? Double.doubleToLongBits(number) : usual(key);
        }
        return (int) mix(mix(code));
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }
}
