package io.donguri.squirrel.tree;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Site;
import io.donguri.runtime.Snapshot;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Calls;
import io.donguri.squirrel.value.Shortcut;
import org.jspecify.annotations.Nullable;

/** What is fixed about one call in a script, and which kinds of callee it has met. */
public final class CallSite extends Site {
    public final int count;
    public final boolean isTail;
    public final int position;

    /** That of the last built-in called here, if it has one. */
    @Snapshot
    public @Nullable Shortcut shortcut;

    /** Whether the call is in resumable code, and so only begins what it calls. */
    public final boolean pauses;

    CallSite(int count, boolean isTail, boolean pauses, int position) {
        this.count = count;
        this.isTail = isTail;
        this.pauses = pauses;
        this.position = position;
    }

    CallSite pausing(boolean allowTailCall) {
        return new CallSite(count, isTail && allowTailCall, true, position);
    }

    public void learnShortcut(BuiltinFunction function) {
        Shortcut offered = function.shortcut;
        if (shortcut == null && offered != null && offered.operation().argumentCount == count) {
            shortcut = offered;
        }
    }

    /** Makes any call, the slow way. */
    public Object call(Frame frame, Object function, Object self, Object[] arguments) {
        return pauses
                ? Calls.begin(frame, function, self, arguments, isTail)
                : Calls.call(frame, function, self, arguments, isTail);
    }
}
