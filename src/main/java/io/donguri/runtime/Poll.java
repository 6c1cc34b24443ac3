package io.donguri.runtime;

/** Lets long work be stopped: either method may throw. A script's {@link Run} is one, and a tool brings its own. */
@FunctionalInterface
public interface Poll {
    void poll();

    /** Notes that this many elements were handled. It is called often, and need poll only now and then. */
    default void work(long elements) {
        poll();
    }
}
