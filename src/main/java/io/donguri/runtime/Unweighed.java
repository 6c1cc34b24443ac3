package io.donguri.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Neither objects of this type nor what they hold count against {@code limit.memory}: they are not one realm's data. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Unweighed {
    /** For a field that holds a library's object: the bytes to count in its place. */
    int estimate() default 0;
}
