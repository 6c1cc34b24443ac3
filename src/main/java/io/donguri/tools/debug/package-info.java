/** Stops scripts and looks into them. It knows no protocol. Begin at {@code Debugger}. */
@NullMarked
package io.donguri.tools.debug;

import org.jspecify.annotations.NullMarked;
