package io.donguri.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the method, without parameters, that releases an object of a {@link NativeClass}.
 *
 * <p>It runs exactly once for each object that a script constructed, at the first of these: TJS2 invalidates the
 * instance; the engine is closed; or the engine is used after the garbage collector has found the instance unreachable.
 * It does not run for an object that Java made and handed in.
 *
 * <p>In Squirrel with {@code lifetimes=exact}, it runs when the scripts' last reference to the instance goes, before
 * their next call into Java and before their run ends. That does not hold for an instance of which Java has had a view,
 * nor for one that such an object holds.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface NativeRelease {}
