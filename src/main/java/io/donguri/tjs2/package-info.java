/** TJS2, the language of the Kirikiri visual novel engine. */
@NullMarked
package io.donguri.tjs2;

import org.jspecify.annotations.NullMarked;
