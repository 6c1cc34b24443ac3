/** The bridge between scripts and Java: members and overloads, conversions, and Java's views of script values. */
@NullMarked
package io.donguri.interop;

import org.jspecify.annotations.NullMarked;
