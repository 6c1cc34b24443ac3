package io.donguri.interop;

import io.donguri.runtime.Frame;
import java.util.ArrayList;
import java.util.List;

/** Where a walk through nested data has got to, for its error messages. */
public final class DataPath {
    private static final int LONGEST_KEY = 40;

    private final List<Object> steps = new ArrayList<>();

    /** A step is a key or an index. */
    public void enter(Object step) {
        steps.add(step);
    }

    public void leave() {
        steps.remove(steps.size() - 1);
    }

    public int depth() {
        return steps.size();
    }

    /** Such as {@code items[2].price}. */
    public String text(Frame frame) {
        StringBuilder text = new StringBuilder();
        for (Object step : steps) {
            String name = HostRealm.of(frame).profile.toJava(step.toString());
            name = name.length() > LONGEST_KEY ? name.substring(0, LONGEST_KEY) + "..." : name;
            text.append(!(step instanceof String) ? "[" + name + "]" : text.isEmpty() ? name : "." + name);
        }
        return steps.isEmpty() ? "the value" : text.toString();
    }
}
