package io.donguri.runtime;

import java.io.Reader;
import java.io.Writer;

/** The standard streams of one run. Asked on each use, so that a host may make them lazily or swap them. */
public interface Console {
    /** Has no input, and drops all output. */
    Console NONE = new Console() {
        @Override
        public Writer out() {
            return Writer.nullWriter();
        }

        @Override
        public Writer err() {
            return Writer.nullWriter();
        }

        @Override
        public Reader in() {
            return Reader.nullReader();
        }
    };

    Writer out();

    Writer err();

    Reader in();
}
