package io.donguri.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of a {@link NativeClass} as a property's getter if it has no parameter, or as its setter if it has one.
 * A property without a setter is read-only.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface NativeProperty {
    /** {@return the name that scripts use; by default the Java name without {@code get}, {@code is} or {@code set}} */
    String value() default "";
}
