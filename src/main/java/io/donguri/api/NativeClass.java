package io.donguri.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a Java class a script class. Put the {@code Class} object into any Bindings, and scripts of every language can
 * construct and extend it.
 *
 * <pre>
 * &#64;NativeClass
 * public class Counter {
 *     &#64;NativeMember public long count;
 *     &#64;NativeMember public Counter(long start) { count = start; }
 *     &#64;NativeMember public void add(long n) { count += n; }
 *     &#64;NativeProperty public boolean isZero() { return count == 0; }
 * }
 *
 * engine.put("Counter", Counter.class);
 * </pre>
 *
 * <p>Scripts see only what {@link NativeMember} and {@link NativeProperty} mark, here or in a superclass. Each script
 * instance has one Java object behind it, which {@link ScriptValue#as} gives, as does a parameter of its type. An object
 * of this class that Java hands to a script becomes an instance too.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface NativeClass {
    /** {@return the name of the class in messages and for {@code instanceof}; by default its simple Java name} */
    String value() default "";
}
