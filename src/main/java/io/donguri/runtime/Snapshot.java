package io.donguri.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public method without parameters whose result, on an object that is a constant, freezing takes as a constant
 * too. Either the result never changes, or the code that uses it is right whatever it is.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Snapshot {}
