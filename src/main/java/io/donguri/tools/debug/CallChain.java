package io.donguri.tools.debug;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.tree.ScriptCallee;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the frames of one Java thread into one stack, across calls into Java and Squirrel threads. */
final class CallChain {
    /** Leads from a frame that has no caller to the one that waits for it. */
    private record Bridge(Frame bottom, @Nullable Frame below) {}

    private final Deque<Run> runs = new ArrayDeque<>();

    /** Those past {@link #open} have been left, and stay until overwritten, for an error that came over them. */
    private final List<Bridge> bridges = new ArrayList<>();

    private int open;

    void enter(Run run) {
        Run outer = runs.peek();
        runs.push(run);
        cross(run.base, outer == null ? null : outer.hostCaller);
    }

    /** Whether that was the outermost run. */
    boolean leave() {
        runs.pop();
        comeBack();
        if (runs.isEmpty()) {
            bridges.clear();
        }
        return runs.isEmpty();
    }

    void cross(Frame bottom, @Nullable Frame below) {
        bridges.subList(open++, bridges.size()).clear();
        bridges.add(new Bridge(bottom, below));
    }

    void comeBack() {
        open--;
    }

    Run run() {
        return runs.element();
    }

    /** The frames that wait for the newest run. */
    List<Frame> aroundRun() {
        return from(run().base);
    }

    /** The frames of script functions, the newest first. */
    List<Frame> from(Frame top) {
        List<Frame> stack = new ArrayList<>();
        int untried = bridges.size();
        for (Frame frame = top; frame != null; ) {
            if (frame.function instanceof ScriptCallee && frame.position != Frame.REPLACED) {
                stack.add(frame);
            }
            Frame below = frame.directCaller();
            while (below == null && untried > 0) {
                Bridge bridge = bridges.get(--untried);
                below = bridge.bottom == frame ? bridge.below : null;
            }
            frame = below;
        }
        return stack;
    }
}
