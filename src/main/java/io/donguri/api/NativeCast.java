package io.donguri.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Converts what scripts pass by their language's own rules, as {@link NativeCall#cast} does. On a method or a
 * constructor it holds for every parameter, and on a field for what is assigned.
 *
 * <pre>
 * &#64;NativeMember public void move(&#64;NativeCast int x) { ... } // TJS2's move("3") and move(7 / 2) pass 3
 * </pre>
 *
 * <p>An overload that takes the argument as it is comes first.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.CONSTRUCTOR, ElementType.FIELD})
public @interface NativeCast {}
