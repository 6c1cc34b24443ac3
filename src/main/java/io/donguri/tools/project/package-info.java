/**
 * The project file, {@code donguri.toml}. {@link ProjectFile} reads it, and {@link Project} is what it says.
 */
@NullMarked
package io.donguri.tools.project;

import org.jspecify.annotations.NullMarked;
