/** {@code require}, and the loaders that scripts are read through. Begin at {@code Modules}. */
@NullMarked
package io.donguri.interop.modules;

import org.jspecify.annotations.NullMarked;
