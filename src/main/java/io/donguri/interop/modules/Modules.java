package io.donguri.interop.modules;

import io.donguri.interop.HostRealm;
import io.donguri.interop.Waiting;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Program;
import io.donguri.runtime.Realm;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Rope;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The modules that have run in one set of globals, and the built-in {@code require}.
 *
 * <p>The first {@code require} of a module in each call from Java asks the loader whether it has changed, and does the
 * same for all that it required. So one call sees one version, and the next call the new one. A new edition that does not
 * compile, or fails as it runs, is passed over for the value that these globals have, or else for the last edition that
 * ran anywhere.
 *
 * <p>A module gives up the turn whenever it calls Java. So that it runs only once even so, one thread at a time loads
 * modules here, and the others wait for it.
 */
public final class Modules {
    /** What a module came to, and what from. */
    private static final class Loaded {
        final Object value;
        final Edition edition;

        /** What it was given by each module that it required as it ran. */
        final Map<ModuleReader, Loaded> needs;

        /** The text, if there was one, behind each name that it required in vain and did without. */
        final Map<Request, Optional<Edition>> missed;

        /** The last attempt to replace it, if that failed. */
        @Nullable
        Attempt failed;

        Loaded(Object value, Edition edition, Map<ModuleReader, Loaded> needs, Map<Request, Optional<Edition>> missed) {
            this.missed = missed;
            this.value = value;
            this.edition = edition;
            this.needs = needs;
        }
    }

    /**
     * @param asked all that it has required
     * @param missed those that failed, and what they had required
     */
    private record Running(
            ModuleReader module, Map<ModuleReader, Loaded> needs, Set<Request> asked, Set<Request> missed) {
        Running(ModuleReader module) {
            this(module, new LinkedHashMap<>(), new HashSet<>(), new HashSet<>());
        }
    }

    private record Request(ModuleRoot.Asker asker, String written, List<String> extensions) {}

    /**
     * An edition that failed. It is worth another try only if something that it could have met has changed.
     *
     * @param needs what the needs of the edition that stayed had come to
     * @param met the text behind each name that was required on the way, if there was one
     */
    private record Attempt(Edition edition, List<Loaded> needs, Map<Request, Optional<Edition>> met) {}

    /** What one call from Java has been given. */
    private static final class Answers {
        final Map<Request, ModuleReader> found = new HashMap<>();
        final Map<ModuleReader, Loaded> current = new HashMap<>();
    }

    /** A script can spell one name in endless ways. */
    private static final int MOST_SPELLINGS = 10_000;

    private final Map<ModuleReader, Loaded> loaded = new HashMap<>();
    private final List<Running> running = new ArrayList<>();
    private final List<Request> requestsWhileLoading = new ArrayList<>();
    private @Nullable Thread loadingThread;
    private CompletableFuture<Boolean> loadingDone = CompletableFuture.completedFuture(true);

    /** The extensions are those of the language's files, each with its dot. */
    public static Object require(Frame frame, String string, List<String> extensions) {
        HostRealm realm = HostRealm.of(frame);
        ModuleRoot.Asker asker = ModuleRoot.of(frame);
        if (asker == null) {
            throw ScriptError.of("require needs a loader: the option modules, or Options.withLoader");
        }
        return realm.modules().require(frame, new Request(asker, realm.profile.toJava(string), extensions));
    }

    public void forEachValue(Consumer<Object> action) {
        loaded.values().forEach(module -> action.accept(module.value));
    }

    static ScriptError outside(Frame frame, String written) {
        return error(frame, "'" + written + "' is no name within the modules' root");
    }

    static ScriptError error(Frame frame, String message) {
        return ScriptError.of(HostRealm.of(frame).profile.toScript(message));
    }

    private Object require(Frame frame, Request request) {
        if (isLoading() && !requestsWhileLoading.contains(request)) {
            requestsWhileLoading.add(request);
        }
        Running asker = innermost();
        try {
            ModuleReader module = findOnce(frame, request);
            Loaded result = current(frame, module);
            if (asker != null) {
                asker.asked.add(request);
                asker.needs.put(module, result);
            }
            return result.value;
        } catch (ScriptError error) {
            if (asker != null) {
                asker.missed.add(request);
            }
            throw error;
        }
    }

    private ModuleReader findOnce(Frame frame, Request request) {
        Map<Request, ModuleReader> found = answersIn(frame).found;
        ModuleReader module = found.get(request);
        if (module == null) {
            module = find(frame, request);
            if (found.size() < MOST_SPELLINGS) {
                found.put(request, module);
            }
        }
        return module;
    }

    private ModuleReader find(Frame frame, Request request) {
        List<ModuleReader> candidates = candidatesFor(request);
        if (candidates.isEmpty()) {
            throw outside(frame, request.written);
        }
        return candidates.stream()
                .filter(loaded::containsKey)
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(module -> module.latest(frame) != null)
                        .findFirst())
                .orElseThrow(() -> missing(frame, request.written));
    }

    private static List<ModuleReader> candidatesFor(Request request) {
        ModuleRoot root = request.asker.root();
        return request.asker
                .resolve(request.written)
                .flatMap(name -> ModuleNames.spellings(
                        name, request.extensions, !root.folder().isEmpty())
                        .stream())
                .map(spelling -> new ModuleReader(root, spelling))
                .toList();
    }

    private static Map<Request, Optional<Edition>> editionsFor(Frame frame, Collection<Request> requests) {
        Map<Request, Optional<Edition>> editions = new HashMap<>();
        for (Request request : List.copyOf(requests)) {
            try {
                editions.put(
                        request,
                        candidatesFor(request).stream()
                                .map(module -> module.latest(frame))
                                .filter(Objects::nonNull)
                                .findFirst());
            } catch (ScriptError unreadable) {
                if (!unreadable.isCatchable()) {
                    throw unreadable;
                }
                editions.put(request, Optional.empty());
            }
        }
        return editions;
    }

    private Loaded current(Frame frame, ModuleReader module) {
        if (isLoading() && running.stream().anyMatch(other -> other.module.equals(module))) {
            throw error(frame, "modules require each other: " + chainTo(module.shown()));
        }
        Loaded result = answersIn(frame).current.get(module);
        if (result == null) {
            Loaded old = loaded.get(module);
            if (old != null) {
                // Modules that have come to need each other, edition by edition, end here.
                answersIn(frame).current.put(module, old);
            }
            Edition latest = old == null ? module.latest(frame) : latestOrOld(frame, module, old);
            if (latest == null) {
                throw missing(frame, module.shown());
            }
            result = old != null && isUpToDate(frame, old, latest) ? old : loadAlone(frame, module, latest, old);
            answersIn(frame).current.put(module, result);
        }
        return result;
    }

    /** A file may be gone or unreadable for a moment, while it is replaced. */
    private static Edition latestOrOld(Frame frame, ModuleReader module, Loaded old) {
        try {
            return Objects.requireNonNullElse(module.latest(frame), old.edition);
        } catch (ScriptError error) {
            passOver(module, old.edition, error);
            return old.edition;
        }
    }

    private boolean isUpToDate(Frame frame, Loaded old, Edition latest) {
        List<Loaded> needs = needsNow(frame, old);
        Attempt failed = old.failed;
        return (latest.isSameAs(old.edition)
                        && needs.equals(List.copyOf(old.needs.values()))
                        && (old.missed.isEmpty() || old.missed.equals(editionsFor(frame, old.missed.keySet()))))
                || (failed != null
                        && latest.isSameAs(failed.edition)
                        && needs.equals(failed.needs)
                        && failed.met.equals(editionsFor(frame, failed.met.keySet())));
    }

    private List<Loaded> needsNow(Frame frame, Loaded old) {
        frame.run.reenter();
        try {
            return old.needs.keySet().stream().map(need -> current(frame, need)).toList();
        } finally {
            frame.run.leave();
        }
    }

    private Loaded loadAlone(Frame frame, ModuleReader module, Edition latest, @Nullable Loaded old) {
        if (isLoading()) {
            return load(frame, module, latest, old);
        }
        while (loadingThread != null) {
            if (old != null) {
                return old;
            }
            Waiting.withoutTurn(frame, loadingDone);
        }
        Loaded meanwhile = loaded.get(module);
        if (meanwhile != null && meanwhile != old) {
            return meanwhile;
        }
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        loadingDone = done;
        loadingThread = Thread.currentThread();
        try {
            return load(frame, module, latest, old);
        } finally {
            requestsWhileLoading.clear();
            loadingThread = null;
            done.complete(true);
        }
    }

    private Loaded load(Frame frame, ModuleReader module, Edition latest, @Nullable Loaded old) {
        Running own = new Running(module);
        try {
            return run(frame, own, latest);
        } catch (ScriptError error) {
            Edition good = module.entry(frame).good;
            if (old == null && (good == null || good.isSameAs(latest))) {
                Running asker = innermost();
                if (asker != null) {
                    asker.missed.addAll(own.asked);
                    asker.missed.addAll(own.missed);
                }
                throw error;
            }
            passOver(module, latest, error);
            Loaded kept = old != null ? old : run(frame, new Running(module), Objects.requireNonNull(good));
            kept.failed = new Attempt(latest, needsNow(frame, kept), editionsFor(frame, requestsWhileLoading));
            return kept;
        }
    }

    private Loaded run(Frame frame, Running own, Edition edition) {
        ModuleReader module = own.module;
        Realm realm = frame.realm();
        Program program = module.programOf(frame, edition);
        frame.run.reenter();
        running.add(own);
        try {
            Loaded result =
                    new Loaded(program.run(frame, realm.root), edition, own.needs, editionsFor(frame, own.missed));
            realm.leaveToCollector(result.value);
            realm.markState();
            loaded.put(module, result);
            module.entry(frame).good = edition;
            return result;
        } finally {
            running.remove(running.size() - 1);
            frame.run.leave();
        }
    }

    /** A stop is not the module's failure, and goes on. */
    private static void passOver(ModuleReader module, Edition edition, ScriptError error) {
        if (!error.isCatchable()) {
            throw error;
        }
        if (edition.isReported.compareAndSet(false, true)) {
            String place = error.trace(1).stream()
                    .map(at -> " at " + at.source().name() + ":" + at.line())
                    .findFirst()
                    .orElse("");
            Object thrown = error.thrown();
            String reason = thrown == null
                    ? error.message()
                    : Rope.isString(thrown) ? thrown.toString() : "it throws an object";
            System.getLogger("io.donguri")
                    .log(
                            System.Logger.Level.WARNING,
                            "The module " + module.shown() + " stays as it was, since its new version fails" + place
                                    + ": " + reason);
        }
    }

    private ScriptError missing(Frame frame, String name) {
        return error(
                frame,
                "there is no module '" + name + "'" + (isLoading() && !running.isEmpty() ? ": " + chainTo(name) : ""));
    }

    private String chainTo(String last) {
        return running.stream().map(link -> link.module.shown() + " -> ").collect(Collectors.joining()) + last;
    }

    /** The module that this thread is running, if any. */
    private @Nullable Running innermost() {
        return isLoading() && !running.isEmpty() ? running.get(running.size() - 1) : null;
    }

    private boolean isLoading() {
        return loadingThread == Thread.currentThread();
    }

    private static Answers answersIn(Frame frame) {
        if (frame.run.moduleState == null) {
            frame.run.moduleState = new Answers();
        }
        return (Answers) frame.run.moduleState;
    }
}
