/** Characters, digits and number formats, as C has them. */
@NullMarked
package io.donguri.runtime.text;

import org.jspecify.annotations.NullMarked;
