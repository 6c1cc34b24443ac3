package io.donguri.parsing.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The lines of a scenario, without the tabs that begin them, and its labels. Lines count from 0. */
public final class Scenario {
    private final List<String> lines = new ArrayList<>();
    private final List<Integer> offsets = new ArrayList<>();
    private final Map<String, Integer> labelLines = new LinkedHashMap<>();
    private final TreeMap<Integer, String> labels = new TreeMap<>();
    private int unnamedFirstLabel = -1;

    /** The text ends at a NUL. */
    public Scenario(String whole) {
        String text = whole.indexOf('\0') < 0 ? whole : whole.substring(0, whole.indexOf('\0'));
        for (int at = 0; at < text.length(); ) {
            while (text.startsWith("\t", at)) {
                at++;
            }
            int end = at;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            if (at < text.length()) {
                lines.add(text.substring(at, end));
                offsets.add(at);
            }
            at = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        nameLabels();
    }

    /** {@code *|page} takes the name before it, and a name that comes again is numbered. */
    private void nameLabels() {
        Map<String, Integer> uses = new HashMap<>();
        String previous = "";
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.length() > 1 && line.startsWith("*")) {
                String written = line.indexOf('|') < 0 ? line : line.substring(0, line.indexOf('|'));
                previous = written.length() > 1 ? written : previous;
                unnamedFirstLabel = previous.isEmpty() && unnamedFirstLabel < 0 ? i : unnamedFirstLabel;
                int count = uses.merge(previous, 1, Integer::sum);
                String name = count == 1 ? previous : previous + ":" + count;
                labelLines.put(name, i);
                labels.put(i, name);
            }
        }
    }

    public int size() {
        return lines.size();
    }

    /** Empty past the end. */
    public String line(int index) {
        return index >= 0 && index < lines.size() ? lines.get(index) : "";
    }

    /** Where the line begins in the text. */
    public int offsetOf(int index) {
        return offsets.get(index);
    }

    /** By name, with their stars, in the order of the text. */
    public Map<String, Integer> labels() {
        return labelLines;
    }

    /** Empty if the line has none. */
    public String labelAt(int index) {
        return labels.getOrDefault(index, "");
    }

    /** The line of the last label above this line, or -1. */
    public int labelLineAbove(int index) {
        return Objects.requireNonNullElse(labels.lowerKey(index), -1);
    }

    /** What follows the bar of a label; null if there is no bar. */
    public @Nullable String pageAt(int index) {
        int bar = line(index).indexOf('|');
        return bar < 0 ? null : line(index).substring(bar + 1);
    }

    /** The line of a first label that has no name, which is an error; or -1. */
    public int unnamedFirstLabel() {
        return unnamedFirstLabel;
    }

    public boolean startsScript(int index) {
        return isAlone(line(index), "iscript");
    }

    /** The line that ends the script which this line starts; {@link #size} if there is none. */
    public int endOfScript(int start) {
        int end = start + 1;
        while (end < lines.size() && !isAlone(lines.get(end), "endscript")) {
            end++;
        }
        return end;
    }

    private static boolean isAlone(String line, String tag) {
        return line.startsWith(tag, 1)
                && (line.equals("[" + tag + "]") || line.equals("[" + tag + "]\\") || line.equals("@" + tag));
    }
}
