package io.donguri.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows a constructor, method or field of a {@link NativeClass} to scripts.
 *
 * <ul>
 *   <li>Constructors and methods may be static, overloaded or variadic. One whose only parameter is a
 *       {@link NativeCall} takes any arguments. Before other parameters, that one only gives the call.
 *   <li>A method with the name of one of Squirrel's metamethods, such as {@code _get}, {@code _nexti} or {@code _add},
 *       is that metamethod; {@code _get} and {@code _set} serve in TJS2 too. A constructor that takes the original serves as {@code _cloned} if it is marked
 *       {@code @NativeMember("_cloned")}.
 *   <li>A field is a property, which is read-only if the field is final. A static final field is a constant.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.CONSTRUCTOR, ElementType.METHOD, ElementType.FIELD})
public @interface NativeMember {
    /** {@return the name that scripts use; by default the Java name} */
    String value() default "";
}
