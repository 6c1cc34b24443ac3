package io.donguri.runtime;

import java.lang.annotation.*;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field that is not final, but whose value in an object that is a constant freezing takes as a constant too.
 * The code that uses it must be right whatever value it has ever had.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Snapshot {}
