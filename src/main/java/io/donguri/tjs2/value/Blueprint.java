package io.donguri.tjs2.value;

/**
 * What a script's text fixes about an object: a function, class, property or {@code (const)} container. Blueprints are
 * part of the shared tree; the objects belong to one {@link Unit}.
 */
public interface Blueprint {
    /** Numbers the blueprints of one script from zero. */
    int index();

    Object create(Unit unit);

    /** A member that a declaration gives to the function or class around it. */
    record Declaration(String name, Blueprint blueprint) {}
}
