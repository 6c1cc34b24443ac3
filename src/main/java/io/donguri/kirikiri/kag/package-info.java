/**
 * {@code KAGParser}, which turns a scenario into tags.
 */
@NullMarked
package io.donguri.kirikiri.kag;

import org.jspecify.annotations.NullMarked;
