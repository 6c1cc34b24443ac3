package io.donguri.runtime;

import java.lang.annotation.*;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that cannot fail, and changes nothing that a script can see. Frozen code that has called only such
 * methods can still give up on its statement, and have the plain tree run it from the start.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Pure {}
