package io.donguri.tools.debug;

import io.donguri.interop.Halt;
import io.donguri.runtime.Frame;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One of the editor's breakpoints. It may lie in any number of compilations of its script. */
public final class Breakpoint {
    /**
     * What the editor asked for. A text that it did not give is empty.
     *
     * @param line 0 for a breakpoint on a function
     */
    public record Request(int line, String function, String condition, String hitCondition, String logMessage) {}

    /** Where it stops. */
    public record Place(Document document, int line) {}

    public final int id;
    public final Request request;

    private final @Nullable Formula condition;
    private final @Nullable LongPredicate hitCondition;
    private final @Nullable LogMessage message;
    private final AtomicLong hits = new AtomicLong();
    private volatile @Nullable Place place;
    private volatile String whyNotPlaced;

    Breakpoint(int id, Request request) {
        this.id = id;
        this.request = request;
        this.condition = request.condition.isBlank() ? null : new Formula(request.condition);
        this.hitCondition = HitCondition.parse(request.hitCondition);
        this.message = request.logMessage.isEmpty() ? null : new LogMessage(request.logMessage);
        if (hitCondition == null) {
            whyNotPlaced = "A hit count is a number, alone or after one of >, >=, <, <= and %.";
        } else {
            whyNotPlaced = isOnFunction()
                    ? "No script that has been loaded has a function of this name."
                    : "No script that has been loaded is this file, as it is now.";
        }
    }

    /** Null while it cannot stop anything. */
    public @Nullable Place place() {
        return place;
    }

    public String whyNotPlaced() {
        return whyNotPlaced;
    }

    boolean isOnFunction() {
        return request.line == 0;
    }

    boolean isValid() {
        return hitCondition != null;
    }

    /** Whether that is news. */
    boolean placeAt(Place found) {
        boolean isNews = place == null || (!isOnFunction() && !found.equals(place));
        place = isNews ? found : place;
        return isNews;
    }

    /** Whether that is news. */
    boolean noteNoCode() {
        String earlier = whyNotPlaced;
        whyNotPlaced = "There is no code from this line to the end of its function.";
        return place == null && !earlier.equals(whyNotPlaced);
    }

    /** Counts a hit, and tells whether to stop. A condition that fails does stop, so that it is noticed. */
    boolean isHit(DebuggedThread thread, Halt halt, Frame frame, Editor editor) {
        try {
            Formula test = condition;
            if (test != null
                    && !thread.evaluate(
                            halt, frame, caller -> frame.realm().language.isTrue(test.valueIn(caller, frame)))) {
                return false;
            }
            if (hitCondition == null || !hitCondition.test(hits.incrementAndGet())) {
                return false;
            }
            LogMessage template = message;
            if (template != null) {
                frame.run.flush();
                editor.log(thread.evaluate(halt, frame, caller -> template.textIn(caller, frame)));
            }
            return template == null;
        } catch (Refusal failure) {
            editor.log("The breakpoint's condition '" + request.condition + "' failed: " + failure.getMessage());
            return true;
        }
    }
}
