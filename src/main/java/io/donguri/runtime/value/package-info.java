/** The containers and strings that both languages build their values from. Begin with {@link SlotMap}. */
@NullMarked
package io.donguri.runtime.value;

import org.jspecify.annotations.NullMarked;
