/** The built-in {@code JSON} of both languages. Only this package knows Jackson. */
@NullMarked
package io.donguri.interop.json;

import org.jspecify.annotations.NullMarked;
