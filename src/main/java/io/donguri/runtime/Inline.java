package io.donguri.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that freezing copies into each node that calls it, so that HotSpot profiles its branches and
 * calls per place in the script. It must be short, take no nodes, and touch only what is public.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Inline {}
