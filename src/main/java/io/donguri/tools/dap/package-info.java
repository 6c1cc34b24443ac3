/** The Debug Adapter Protocol, over streams or a port. Only this package needs LSP4J. Begin at {@code Adapter}. */
@NullMarked
package io.donguri.tools.dap;

import org.jspecify.annotations.NullMarked;
