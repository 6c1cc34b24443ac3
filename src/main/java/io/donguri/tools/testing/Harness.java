package io.donguri.tools.testing;

import io.donguri.api.DonguriException;
import io.donguri.interop.Guest;
import io.donguri.interop.HostRealm;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions of {@link TestFiles} in one realm, and the tests that have been registered with them. */
public final class Harness {
    private record Test(String name, Object body) {}

    private final HostRealm realm;
    private final Assertions assertions;
    private final Supplier<String> output;
    private final List<Test> tests = new ArrayList<>();
    private final List<Object> before = new ArrayList<>();
    private final List<Object> after = new ArrayList<>();
    private boolean isRunning;

    /**
     * @param printer writes a value for a message
     * @param output gives what has been printed since it was last asked
     */
    public Harness(HostRealm realm, BiFunction<Frame, Object, String> printer, Supplier<String> output) {
        this.realm = realm;
        this.assertions = new Assertions(realm, printer);
        this.output = output;
    }

    public void install() throws DonguriException {
        realm.enter(frame -> {
            for (Declaration declared : TestFiles.FUNCTIONS) {
                Guest.Code code = (caller, self, arguments) -> call(caller, declared, arguments);
                realm.putGlobal(declared.name(), realm.embedding.guest.newFunction(declared.name(), code));
            }
            return null;
        });
    }

    private Object call(Frame frame, Declaration function, Object[] arguments) {
        requireFit(function, arguments);
        switch (function.name()) {
            case "test" ->
                tests.add(new Test(realm.profile.toJava(arguments[0].toString()), kept(function, arguments[1])));
            case "beforeEach" -> before.add(kept(function, arguments[0]));
            case "afterEach" -> after.add(0, kept(function, arguments[0]));
            case "assertEqual" -> assertions.equal(frame, arguments);
            case "assertNear" -> assertions.near(frame, arguments);
            case "assertTrue" -> assertions.isTrue(frame, arguments);
            default -> {
                return assertions.thrown(frame, arguments);
            }
        }
        return realm.language.nothing();
    }

    /** No script can catch the error, since {@code assertThrows} would take a wrong call for a success. */
    private void requireFit(Declaration function, Object[] arguments) {
        boolean fits = arguments.length >= function.fewestArguments() && arguments.length <= function.mostArguments();
        for (int i = 0; fits && i < arguments.length; i++) {
            fits = switch (String.join("", function.parameters().get(i).types())) {
                case "string" -> Rope.isString(arguments[i]);
                case "number" -> arguments[i] instanceof Number;
                case "function" ->
                    arguments[i] instanceof ScriptObject body && realm.language.kindOf(body) == Language.Kind.FUNCTION;
                default -> true;
            };
        }
        if (!fits) {
            String given = Stream.of(arguments).map(realm.language::typeName).collect(Collectors.joining(", "));
            throw ScriptError.stop(function.signature() + " was given (" + given + ")");
        }
    }

    private Object kept(Declaration function, Object body) {
        if (isRunning) {
            throw ScriptError.stop(function.name() + " cannot be called from within a test");
        }
        realm.leaveToCollector(body);
        return body;
    }

    /** Runs those whose name contains the filter, in the order of their registration. */
    public List<TestResult> run(String filter) {
        isRunning = true;
        List<TestResult> results = new ArrayList<>();
        for (Test test : tests) {
            if (test.name.contains(filter) && !Thread.currentThread().isInterrupted()) {
                results.add(run(test));
            }
        }
        return results;
    }

    private TestResult run(Test test) {
        long start = System.nanoTime();
        assertions.hasFailed = false;
        DonguriException failure =
                attempt(Stream.concat(before.stream(), Stream.of(test.body)).toList());
        boolean wasAssertion = assertions.hasFailed;
        for (Object cleaning : after) {
            DonguriException later = attempt(List.of(cleaning));
            wasAssertion = failure == null ? assertions.hasFailed : wasAssertion;
            failure = failure == null ? later : failure;
        }
        TestResult.Outcome outcome = failure == null
                ? TestResult.Outcome.PASSED
                : wasAssertion ? TestResult.Outcome.FAILED : TestResult.Outcome.BROKEN;
        return new TestResult(test.name, outcome, failure, output.get(), Duration.ofNanos(System.nanoTime() - start));
    }

    private @Nullable DonguriException attempt(List<Object> functions) {
        try {
            return realm.enter(frame -> {
                for (Object function : functions) {
                    Object result = realm.language.call(frame, function, realm.root, new Object[0]);
                    if (result instanceof ScriptObject object
                            && realm.language.kindOf(object) == Language.Kind.GENERATOR) {
                        throw ScriptError.of("the function has a yield, so calling it ran none of it");
                    }
                }
                return null;
            });
        } catch (DonguriException failure) {
            return failure;
        }
    }
}
