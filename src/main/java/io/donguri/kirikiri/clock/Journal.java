package io.donguri.kirikiri.clock;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Location;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;
import io.donguri.tjs2.value.Global;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one realm's game has shown, where it has been, and what it lacked. */
public final class Journal {
    private static final int MOST_NOTICES = 1_000;

    /** A line of a scenario, counted from 1. */
    public record Place(String storage, int line, String text) {}

    private record Fault(String message, List<Location> calls) {}

    private final StringBuilder text = new StringBuilder();
    private final Set<String> notices = new LinkedHashSet<>();
    private final Set<String> labels = new HashSet<>();
    private @Nullable Place place;
    private @Nullable Fault innermost;
    private long lines;

    /** False while KAG's own tags give the text, since its layers also draw ruby, edges and the history. */
    public boolean takesDrawnText = true;

    /** Whether the text also goes to the script's writer as it comes, with its place among the Debug messages. */
    public boolean printsText;

    public boolean printsDebug = true;
    private boolean isInLine;

    public static Journal of(Frame frame) {
        return Global.of(frame).service(Journal.class, Journal::new);
    }

    public void show(Frame frame, String more) {
        isInLine = more.isEmpty() ? isInLine : !more.endsWith("\n");
        if (printsText) {
            frame.run.print(more);
        } else {
            frame.run.checkSize((long) text.length() + more.length());
            text.append(more);
        }
    }

    public void endLine(Frame frame) {
        show(frame, isInLine ? "\n" : "");
    }

    public void showLine(Frame frame, String line) {
        endLine(frame);
        show(frame, line + "\n");
    }

    public void debug(Frame frame, String line) {
        if (printsDebug) {
            if (printsText) {
                endLine(frame);
            }
            frame.run.print(line + "\n");
        }
    }

    public String takeText() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }

    /** Of something that Kirikiri would need, and that the game goes on without. */
    public void notice(String lack) {
        if (notices.size() < MOST_NOTICES && notices.stream().noneMatch(known -> known.endsWith(lack))) {
            notices.add(place == null ? lack : place.storage + ":" + place.line + ": " + lack);
        }
    }

    public List<String> notices() {
        return List.copyOf(notices);
    }

    public void noteLine(Place reached) {
        lines += reached.equals(place) ? 0 : 1;
        place = reached;
    }

    public @Nullable Place place() {
        return place;
    }

    public long lineCount() {
        return lines;
    }

    public void noteLabel(String storage, String label) {
        labels.add(Ascii.lowerCase(storage) + label);
    }

    public boolean hasReached(String storage, String label) {
        return labels.contains(Ascii.lowerCase(storage) + label);
    }

    /** KAG catches an error and throws one of its own, which has the message but not the calls. So they are kept here. */
    public <T> T watching(Frame frame, Supplier<T> work) {
        try {
            return work.get();
        } catch (ScriptError error) {
            if (error.isCatchable()) {
                innermost = faultOf(frame, error);
            }
            throw error;
        }
    }

    public void forgetFaults() {
        innermost = null;
    }

    /** The scenario's line, the first cause, and the calls that led to it. */
    public String describe(Frame frame, ScriptError error) {
        Fault fault = faultOf(frame, error);
        StringBuilder report = new StringBuilder();
        report.append(place == null ? "" : place.storage + ":" + place.line + ": ")
                .append(fault.message);
        report.append(place == null ? "" : "\n    " + place.text);
        for (Location call : fault.calls) {
            report.append("\n  at ").append(call.function().isEmpty() ? "the text" : call.function());
            report.append(" (" + call.source().name() + ":" + call.line() + ":" + call.column() + ")");
        }
        return report.toString();
    }

    private Fault faultOf(Frame frame, ScriptError error) {
        String message = error.isCatchable() ? frame.realm().language.reportUncaught(frame, error) : error.message();
        return innermost != null && message.contains(innermost.message)
                ? innermost
                : new Fault(message, error.trace(20));
    }
}
