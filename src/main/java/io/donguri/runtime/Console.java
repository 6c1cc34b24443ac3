package io.donguri.runtime;

import java.io.Reader;
import java.io.Writer;

/** The standard streams of one run. Asked on each use, so that a host may make them lazily or swap them. */
public interface Console {
    Writer out();

    Writer err();

    Reader in();
}
