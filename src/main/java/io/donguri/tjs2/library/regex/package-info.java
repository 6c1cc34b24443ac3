/** Regular expressions on joni. No other package names joni, so it loads with the first RegExp. */
@NullMarked
package io.donguri.tjs2.library.regex;

import org.jspecify.annotations.NullMarked;
