/** Finds where scripts spend their time. Begin at {@code Sampler}. */
@NullMarked
package io.donguri.tools.profile;

import org.jspecify.annotations.NullMarked;
