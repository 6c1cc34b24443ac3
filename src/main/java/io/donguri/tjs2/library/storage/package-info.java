/** Kirikiri's file formats: text streams, and the text and binary forms of saved structures. */
@NullMarked
package io.donguri.tjs2.library.storage;

import org.jspecify.annotations.NullMarked;
