/** The calendar rules and the date syntax behind TJS2's Date. */
@NullMarked
package io.donguri.tjs2.library.date;

import org.jspecify.annotations.NullMarked;
