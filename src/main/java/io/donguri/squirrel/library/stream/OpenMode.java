package io.donguri.squirrel.library.stream;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.Set;

/** The mode of C's {@code fopen}. */
record OpenMode(boolean reads, boolean writes, boolean appends, boolean truncates, boolean exclusive) {
    static OpenMode of(String letters) throws IOException {
        char kind = letters.isEmpty() ? ' ' : letters.charAt(0);
        if (kind != 'r' && kind != 'w' && kind != 'a') {
            throw new IOException("unknown mode '" + letters + "'");
        }
        boolean both = letters.contains("+");
        return new OpenMode(
                both || kind == 'r',
                both || kind != 'r',
                kind == 'a',
                kind == 'w',
                kind != 'r' && letters.contains("x"));
    }

    boolean creates() {
        return appends || truncates;
    }

    /** For the opening that creates or empties the file. Java cannot both read and append through one channel. */
    Set<StandardOpenOption> options() {
        Set<StandardOpenOption> options = access();
        if (creates()) {
            options.add(exclusive ? CREATE_NEW : CREATE);
        }
        if (truncates) {
            options.add(TRUNCATE_EXISTING);
        } else if (appends && !reads) {
            options.add(APPEND);
        }
        return options;
    }

    Set<StandardOpenOption> access() {
        return reads && writes ? EnumSet.of(READ, WRITE) : EnumSet.of(reads ? READ : WRITE);
    }
}
