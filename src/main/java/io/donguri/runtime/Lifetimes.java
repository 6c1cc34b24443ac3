package io.donguri.runtime;

import io.donguri.runtime.value.ScriptObject;
import java.util.List;

/**
 * One realm's count of references, with {@code lifetimes=exact}, as the code around a language's nodes sees it.
 *
 * <p>A release only takes effect at the next {@link #update}. So a value may pass through Java variables uncounted, as
 * long as no script function is called, no weak reference is read and no call goes to the host on its way. Code that
 * does any of those while it holds a value needs {@link Pins}.
 *
 * <p>All methods take any value, and all but {@link #leaveToCollector} need the realm's turn.
 */
public interface Lifetimes {
    void retain(Object value);

    void release(Object value);

    /** Stops counting an object, since something holds it that will not tell when it lets go. */
    void leaveToCollector(Object value);

    /** Ends the objects whose last reference has gone, and clears the weak references to them. Runs no other code. */
    void update();

    /** Updates, and gives the ended objects that have a Java side, each once and in the order of their ending. */
    List<ScriptObject> takeEnded();

    /** Nothing ends from now until {@link #resume}, for code that runs while a result or an error is on its way. */
    void pause();

    void resume();

    /** Ends the cycles too, and lets the JVM's collector decide about the objects that are left to it. */
    void collect();

    /** To be called when no script is running, so that the counts keep nothing from the JVM's collector. */
    void rest();
}
