package io.donguri.api;

import java.lang.reflect.Member;

/**
 * Narrows what scripts may use of Java objects. It can only refuse: what the option {@code allow} forbids stays
 * forbidden.
 *
 * <p>It is asked on each use of a method, constructor or field, and so of each property and bound lambda, on the
 * script's thread. It is not asked about the elements of lists, maps and arrays, about an object's conversion to text,
 * or about {@linkplain NativeFunction native functions} and {@linkplain NativeClass native classes}.
 */
@FunctionalInterface
public interface MemberFilter {
    /**
     * {@return whether scripts may use a member}
     *
     * @param type the class of the object, or the class whose static member or constructor is meant
     * @param member as a public class or interface declares it, which may be a supertype of {@code type}
     */
    boolean allows(Class<?> type, Member member);
}
