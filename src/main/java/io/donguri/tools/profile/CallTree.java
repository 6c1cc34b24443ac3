package io.donguri.tools.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The samples so far, with equal stacks merged, so that a long run needs no more memory than a short one. */
final class CallTree {
    /** Of a deeper stack, the middle is left out. */
    private static final int DEEPEST = 256;

    private static final class Call {
        final Map<Integer, Call> callees = new LinkedHashMap<>(2);
        long samples;
        long nanos;
    }

    private final Places places;
    private final Call root = new Call();

    /** For each function, the last stack that was read whole and had it, from its caller on. */
    private final Map<Integer, List<Integer>> lastCallers = new HashMap<>();

    CallTree(Places places) {
        this.places = places;
    }

    /** False if no script was running. */
    synchronized boolean add(Trail.Stack read, long nanos) {
        if (read.places().isEmpty()) {
            return false;
        }
        List<Integer> stack = new ArrayList<>(read.places());
        if (!read.isWhole()) {
            // The newest call has returned meanwhile. To drop the sample would hide the short functions.
            stack.addAll(lastCallers.getOrDefault(places.functionOf(stack.get(stack.size() - 1)), List.of()));
        }
        stack = shortened(stack);
        Call call = root;
        for (int i = stack.size() - 1; i >= 0; i--) {
            call = call.callees.computeIfAbsent(stack.get(i), unknown -> new Call());
            if (read.isWhole()) {
                lastCallers.put(places.functionOf(stack.get(i)), stack.subList(i + 1, stack.size()));
            }
        }
        call.samples++;
        call.nanos += nanos;
        return true;
    }

    /** A function that calls itself stands once, with the line of its newest call. */
    private List<Integer> shortened(List<Integer> stack) {
        List<Integer> kept = new ArrayList<>();
        int last = -1;
        for (int place : stack) {
            int function = places.functionOf(place);
            if (function != last) {
                kept.add(place);
            }
            last = function;
        }
        if (kept.size() > DEEPEST) {
            kept.subList(DEEPEST / 2, kept.size() - DEEPEST / 2).clear();
        }
        return List.copyOf(kept);
    }

    synchronized Samples samples() {
        List<Samples.Stack> stacks = new ArrayList<>();
        collect(root, new ArrayList<>(), stacks);
        return new Samples(stacks);
    }

    private void collect(Call call, List<Places.Place> path, List<Samples.Stack> stacks) {
        if (call.samples > 0) {
            stacks.add(new Samples.Stack(List.copyOf(path), call.samples, call.nanos));
        }
        call.callees.forEach((place, callee) -> {
            path.add(places.get(place));
            collect(callee, path, stacks);
            path.remove(path.size() - 1);
        });
    }
}
