package io.donguri.tools.testing;

import io.donguri.interop.Arity;
import io.donguri.interop.HostRealm;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.ScriptObject;
import java.util.List;
import java.util.function.BiFunction;

/** A failed assertion stops its test with an error that no script can catch, so the code under test cannot hide it. */
final class Assertions {
    private static final double USUAL_TOLERANCE = 1e-6;

    private final HostRealm realm;
    private final BiFunction<Frame, Object, String> printer;
    boolean hasFailed;

    Assertions(HostRealm realm, BiFunction<Frame, Object, String> printer) {
        this.realm = realm;
        this.printer = printer;
    }

    void equal(Frame frame, Object[] arguments) {
        List<String> differences =
                Differences.between(frame, arguments[0], arguments[1], value -> printer.apply(frame, value));
        if (differences.size() == 1) {
            throw failure(differences.get(0), arguments, 2);
        } else if (!differences.isEmpty()) {
            throw failure("the values differ:\n  " + String.join("\n  ", differences), arguments, 2);
        }
    }

    void near(Frame frame, Object[] arguments) {
        double actual = ((Number) arguments[0]).doubleValue();
        double expected = ((Number) arguments[1]).doubleValue();
        double tolerance = arguments.length > 2 ? ((Number) arguments[2]).doubleValue() : USUAL_TOLERANCE;
        if (actual != expected && !(Math.abs(actual - expected) <= tolerance)) {
            throw failure(
                    "expected " + arguments[1] + " to within " + tolerance + ", but got " + arguments[0], arguments, 3);
        }
    }

    void isTrue(Frame frame, Object[] arguments) {
        if (!realm.language.isTrue(arguments[0])) {
            throw failure("expected a true value, but got " + printer.apply(frame, arguments[0]), arguments, 1);
        }
    }

    Object thrown(Frame frame, Object[] arguments) {
        // Else the refused call would pass for the error that the test wants.
        Arity arity = realm.embedding.guest.arityOf(arguments[0]);
        if (arity != null && arity.fewest() > 0 && !realm.embedding.guest.ignoresExtraArguments()) {
            throw ScriptError.stop(
                    "assertThrows was given a function that needs arguments; wrap the call in one that needs none");
        }
        try {
            realm.language.call(frame, arguments[0], realm.root, new Object[0]);
        } catch (ScriptError error) {
            if (!error.isCatchable()) {
                throw error;
            }
            Object caught = realm.language.caughtValue(frame, error);
            Object member = caught instanceof ScriptObject ? realm.language.findMember(frame, caught, "message") : null;
            String message = realm.language.toText(frame, member != null ? member : caught);
            if (arguments.length > 1 && !message.contains(arguments[1].toString())) {
                throw failure(
                        "expected an error with " + printer.apply(frame, arguments[1]) + ", but got "
                                + printer.apply(frame, message),
                        arguments,
                        2);
            }
            return caught;
        }
        throw failure("expected an error, but nothing was thrown", arguments, 2);
    }

    private ScriptError failure(String message, Object[] arguments, int noteIndex) {
        hasFailed = true;
        return ScriptError.stop(arguments.length > noteIndex ? arguments[noteIndex] + ": " + message : message);
    }
}
