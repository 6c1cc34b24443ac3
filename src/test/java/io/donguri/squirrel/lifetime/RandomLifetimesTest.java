package io.donguri.squirrel.lifetime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Squirrel2EngineFactory;
import io.donguri.engine.SquirrelEngineFactory;
import io.donguri.interop.InRealm;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.WeakRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.script.ScriptContext;
import javax.script.ScriptException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In random programs, a weak reference is cleared exactly when a plain trace says that it should be. */
class RandomLifetimesTest {
    private static final int SCALE = Integer.getInteger("scale", 1);

    @ParameterizedTest
    @CsvSource({"V3, never, 16", "V2, never, 8", "V3, always, 1", "V2, always, 1"})
    void countsAgreeWithATrace(Dialect dialect, String freeze, int programs) throws ScriptException {
        int endings = 0;
        for (int seed = 0; seed < programs * SCALE; seed++) {
            Options options = Options.none()
                    .with("lifetimes", "exact")
                    .with("freeze", freeze)
                    .with("tables", seed % 3 == 2 ? "hashed" : "insertion");
            try (DonguriEngine engine = (dialect == Dialect.V2
                            ? new Squirrel2EngineFactory()
                            : new SquirrelEngineFactory())
                    .getScriptEngine(options)) {
                Oracle oracle = new Oracle(((InRealm) engine.getBindings(ScriptContext.ENGINE_SCOPE)).realm());
                String program = WatchedProgram.generate(seed, dialect, freeze.equals("always") ? 2 : 8);
                engine.eval(seed % 2 == 0 ? program : "newthread(function() {\n" + program + "\n}).call()");
                assertEquals(List.of(), oracle.faults, "seed " + seed);
                endings += oracle.endings;
            }
        }
        assertTrue(endings > 10 * programs, "only " + endings + " objects ended");
    }

    private static final class Oracle {
        /** The test's own reference is not counted, and keeps the JVM's collector out of it. */
        private record Watched(int number, Object object, WeakRef reference) {}

        final List<String> faults = new ArrayList<>();
        int endings;

        private final Realm realm;
        private final List<Watched> alive = new ArrayList<>();
        private final List<Watched> ended = new ArrayList<>();
        private final List<Frame> underThreads = new ArrayList<>();
        private int watched;

        Oracle(Realm realm) {
            this.realm = realm;
            realm.putGlobal("watch", new BuiltinFunction("watch", (frame, self, args) -> {
                alive.add(new Watched(watched++, args[0], (WeakRef) WeakRef.to(args[0])));
                return args[0];
            }));
            define("look", frame -> check(frame, true, true));
            define("glance", frame -> check(frame, false, true));
            define("collectgarbage", frame -> {
                Counts.of(frame).endCycles();
                check(frame, true, false);
            });
            define("enter", underThreads::add);
            define("leave", frame -> underThreads.remove(underThreads.size() - 1));
            define("scrub", frame -> {});
        }

        private void define(String name, Consumer<Frame> body) {
            realm.putGlobal(name, new BuiltinFunction(name, (frame, self, args) -> {
                body.accept(frame);
                return Nil.NULL;
            }));
        }

        private void check(Frame frame, boolean seesAllRoots, boolean cyclesLive) {
            for (Watched one : alive) {
                if (one.reference.get(frame) == Nil.NULL) {
                    ended.add(one);
                    endings++;
                }
            }
            alive.removeIf(one -> one.reference.get(frame) == Nil.NULL);
            List<Object> roots = new ArrayList<>(underThreads);
            roots.add(frame);
            roots.add(realm.root.values);
            Set<Object> reached = Trace.from(roots);
            for (Watched one : alive) {
                if (cyclesLive && !reached.contains(one.object)) {
                    Set<Object> held = Trace.from(List.of(one.object));
                    if (held.contains(one.object)) {
                        reached.addAll(held);
                    }
                }
            }
            String where = " at line " + frame.function.source().line(frame.position);
            for (Watched one : ended) {
                if (reached.contains(one.object)) {
                    faults.add("object " + one.number + " has ended too early" + where);
                }
            }
            for (Watched one : alive) {
                if (seesAllRoots && !reached.contains(one.object)) {
                    faults.add("object " + one.number + " should have ended" + where);
                }
            }
        }
    }
}
