package io.donguri.squirrel.tree;

import io.donguri.interop.Overloads;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Snapshot;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.ClassObject;
import org.jspecify.annotations.Nullable;

/** What is fixed about one call in a script, and which kinds of callee it has met. Freezing leaves the others out. */
public final class CallSite {
    private final int count;
    private final @Nullable Shortcut shortcut;
    private final boolean tail;
    /** Whether the call is in resumable code, and so only begins what it calls. */
    private final boolean pauses;

    private final int position;

    // Threads may race on these: a call of a kind that was not noted is slower, and nothing else.
    private boolean callsClasses;
    private boolean callsBuiltIns;
    private boolean callsJava;

    CallSite(int count, @Nullable Shortcut shortcut, boolean tail, boolean pauses, int position) {
        this.count = count;
        this.shortcut = shortcut;
        this.tail = tail;
        this.pauses = pauses;
        this.position = position;
    }

    CallSite pausing(boolean allowTailCall) {
        return new CallSite(count, shortcut, tail && allowTailCall, true, position);
    }

    /** Makes any call, the slow way. */
    public Object call(Frame frame, Object function, Object self, Object[] arguments) {
        if (function instanceof ClassObject && !callsClasses) {
            callsClasses = true;
        } else if (function instanceof BuiltinFunction && !callsBuiltIns) {
            callsBuiltIns = true;
        } else if (function instanceof Overloads && !callsJava) {
            callsJava = true;
        }
        return pauses
                ? Calls.begin(frame, function, self, arguments, tail)
                : Calls.call(frame, function, self, arguments, tail);
    }

    @Snapshot
    public int count() {
        return count;
    }

    @Snapshot
    public @Nullable Shortcut shortcut() {
        return shortcut;
    }

    @Snapshot
    public boolean isTail() {
        return tail;
    }

    @Snapshot
    public int position() {
        return position;
    }

    @Snapshot
    public boolean callsClasses() {
        return callsClasses;
    }

    @Snapshot
    public boolean callsBuiltIns() {
        return callsBuiltIns;
    }

    @Snapshot
    public boolean callsJava() {
        return callsJava;
    }
}
