package io.donguri.tjs2.library.storage;

/**
 * The type bytes of the binary form. It resembles MessagePack, but is little-endian and holds strings as UTF-16. A
 * {@code SHORT_} tag has the length added to it; the tag after one that ends in a width is for twice that width.
 */
final class BinaryTags {
    static final String SIGNATURE = "KBAD100\0";

    static final int SHORT_DICTIONARY = 0x80;
    static final int SHORT_ARRAY = 0x90;
    static final int SHORT_STRING = 0xA0;
    static final int NULL = 0xC0;
    static final int VOID = 0xC1;
    static final int TRUE = 0xC2;
    static final int FALSE = 0xC3;
    static final int STRING_8 = 0xC4;
    static final int FLOAT = 0xCA;
    static final int DOUBLE = 0xCB;
    static final int UNSIGNED_8 = 0xCC;
    static final int SIGNED_8 = 0xD0;
    static final int SHORT_OCTET = 0xD4;
    static final int OCTET_16 = 0xDA;
    static final int ARRAY_16 = 0xDC;
    static final int DICTIONARY_16 = 0xDE;
    /** From here up, as below {@link #SHORT_DICTIONARY}, the reference reads the byte as its own unsigned value. */
    static final int HIGH_INTEGER = 0xE0;

    private BinaryTags() {}
}
