/** {@code limit.memory}: finding out what a realm keeps alive, and when to look. Begin at {@code MemoryCheck}. */
@NullMarked
package io.donguri.runtime.memory;

import org.jspecify.annotations.NullMarked;
