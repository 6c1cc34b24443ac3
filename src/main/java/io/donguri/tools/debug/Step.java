package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import io.donguri.tools.ScriptFolders;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where a thread is to stop next, apart from breakpoints. */
public final class Step {
    public enum Kind {
        IN,
        OVER,
        OUT
    }

    private interface Goal {
        boolean isAt(Frame frame, Point point);
    }

    final DebugSession session;
    final Stop.Reason reason;
    private final Goal goal;

    private Step(DebugSession session, Stop.Reason reason, Goal goal) {
        this.session = session;
        this.reason = reason;
        this.goal = goal;
    }

    static Step pause(DebugSession session) {
        return new Step(session, Stop.Reason.PAUSE, (frame, point) -> true);
    }

    static Step entry(DebugSession session, Path file) {
        return new Step(session, Stop.Reason.ENTRY, (frame, point) -> {
            Path own = point.source().file();
            return own != null && ScriptFolders.real(own).equals(file);
        });
    }

    /**
     * Frames are told apart by identity. Depth would not do: a tail call keeps it, and each Squirrel thread has its own.
     *
     * @param stack the newest first
     * @param position where that one has stopped
     */
    static Step from(DebugSession session, Kind kind, List<Frame> stack, int position) {
        Frame top = stack.get(0);
        int line = top.function.source().line(position);
        Set<Frame> goals = new HashSet<>(kind == Kind.OUT ? stack.subList(1, stack.size()) : stack);
        return new Step(session, Stop.Reason.STEP, (frame, point) -> {
            boolean isOnSameLine = frame == top && point.position > position && point.line() == line;
            return !isOnSameLine && (kind == Kind.IN || goals.contains(frame));
        });
    }

    Step toAnyPoint() {
        return new Step(session, reason, (frame, point) -> true);
    }

    boolean endsAt(Frame frame, Point point) {
        return goal.isAt(frame, point);
    }
}
