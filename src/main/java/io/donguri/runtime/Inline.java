package io.donguri.runtime;

import java.lang.annotation.*;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that freezing copies into each node that calls it: one that is static, of a final class, or called on
 * a constant. It keeps to the rules for a node's own methods, and takes no nodes.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Inline {}
