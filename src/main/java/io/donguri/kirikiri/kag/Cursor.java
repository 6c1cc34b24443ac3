package io.donguri.kirikiri.kag;

import io.donguri.parsing.scenario.Scenario;
import io.donguri.parsing.scenario.Tag;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Library;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A parser's place in its scenario, with all that a jump, a call and a bookmark change. The methods that take the
 * script's object call its handlers, which may move the cursor again.
 */
final class Cursor {
    /** Of calls within calls. */
    static final int DEEPEST = 10_000;

    private static final Scenario NOTHING = new Scenario("");

    final Macros macros = new Macros();
    final List<CallSite> calls = new ArrayList<>();
    Branches branches = new Branches();
    Scenario scenario = NOTHING;
    String storage = "";
    String label = "";
    int line;
    int column;

    /** The current line once a macro or an {@code emb} has been pasted into it. */
    @Nullable
    String expanded;

    String text() {
        return expanded != null ? expanded : scenario.line(line);
    }

    String shortName() {
        return StorageNames.file(storage);
    }

    void nextLine() {
        moveTo(line + 1);
    }

    void passOver(Tag tag) {
        if (tag.isLine()) {
            nextLine();
        } else {
            column = tag.end();
        }
    }

    /** Loading the current scenario again only goes back to its start. */
    void load(Frame frame, TjsObject owner, String name) {
        leaveBlocks();
        if (!name.equals(storage) || scenario == NOTHING) {
            unload();
            Object given = Handlers.call(frame, owner, "onScenarioLoad", name);
            Scenario loaded = given != null && Values.isString(given)
                    ? new Scenario(given.toString())
                    : Scenarios.read(frame, name);
            if (loaded.size() == 0) {
                throw ScriptError.of("the scenario '" + name + "' is empty");
            } else if (loaded.unnamedFirstLabel() >= 0) {
                throw ScriptError.of(
                        "the first label of '" + name + "' has no name, in line " + (loaded.unnamedFirstLabel() + 1));
            }
            scenario = loaded;
            storage = name;
        }
        moveTo(0);
        Handlers.call(frame, owner, "onScenarioLoaded", storage);
    }

    void unload() {
        scenario = NOTHING;
        storage = "";
        leaveBlocks();
    }

    void goTo(String name) {
        if (name.isEmpty()) {
            return;
        }
        Integer found = scenario.labels().get(name);
        if (found == null) {
            throw ScriptError.of("the scenario '" + storage + "' has no label " + name
                    + (name.startsWith("*") ? "" : "; a label's name begins with *"));
        }
        label = name;
        moveTo(found);
        leaveBlocks();
    }

    /** Either may be empty. */
    void goTo(Frame frame, TjsObject owner, String toStorage, String toLabel) {
        if (!toStorage.isEmpty()) {
            load(frame, owner, toStorage);
        }
        goTo(toLabel);
    }

    void pushCall() {
        if (calls.size() >= DEEPEST) {
            throw ScriptError.of("calls are nested more than " + DEEPEST + " deep; is a return missing?");
        }
        int labelLine = scenario.labelLineAbove(line);
        int depth = macros.arguments.size();
        calls.add(new CallSite(
                storage,
                scenario.labelAt(labelLine),
                line - Math.max(0, labelLine),
                scenario.line(line),
                expanded,
                column,
                macros.callersDepth,
                depth,
                branches.copy()));
        macros.callersDepth = depth;
    }

    /** With a storage or a label, it goes there instead of back. */
    void popCall(Frame frame, TjsObject owner, String toStorage, String toLabel) {
        if (calls.isEmpty()) {
            throw ScriptError.of("there is no call to return from");
        }
        CallSite site = calls.get(calls.size() - 1);
        macros.callersDepth = site.macroDepth();
        macros.popTo(site.macroDepth());
        if (toStorage.isEmpty() && toLabel.isEmpty()) {
            resumeAt(frame, owner, site);
        } else {
            goTo(frame, owner, toStorage, toLabel);
        }
        macros.callersDepth = site.callersMacroDepth();
        calls.subList(Math.max(0, calls.size() - 1), calls.size()).clear();
        Handlers.call(frame, owner, "onAfterReturn");
    }

    private void resumeAt(Frame frame, TjsObject owner, CallSite site) {
        load(frame, owner, site.storage());
        goTo(site.label());
        long back = (long) line + site.offset();
        if (back > scenario.size()
                || (back < scenario.size() && !scenario.line((int) back).equals(site.line()))) {
            throw ScriptError.of("cannot return: the line of the call in '" + storage + "' has changed");
        }
        line = (int) back;
        expanded = site.expanded();
        column = site.column();
        branches = site.branches().copy();
    }

    void clearCalls() {
        calls.clear();
        macros.callersDepth = 0;
        macros.popTo(0);
    }

    void assign(Cursor other) {
        List<CallSite> copied = List.copyOf(other.calls);
        calls.clear();
        calls.addAll(copied);
        macros.assign(other.macros);
        branches = other.branches.copy();
        scenario = other.scenario;
        storage = other.storage;
        label = other.label;
        line = other.line;
        column = other.column;
        expanded = other.expanded;
    }

    Dictionary store(Frame frame) {
        Library library = Global.of(frame).library;
        frame.run.work(macros.bodies.names().size() + (long) calls.size());
        Dictionary mark = new Dictionary();
        mark.define("macros", Macros.copyOf(macros.bodies).asThis());
        mark.define(
                "macroArgs",
                library.newArray(macros.arguments.stream()
                                .map(each -> Macros.copyOf(each).asThis())
                                .toArray())
                        .asThis());
        mark.define(
                "callStack",
                library.newArray(calls.stream()
                                .map(site -> site.stored().asThis())
                                .toArray())
                        .asThis());
        mark.define("storageName", storage);
        mark.define("storageShortName", shortName());
        mark.define("curLine", (long) line);
        mark.define("curPos", (long) column);
        mark.define("lineBuffer", Objects.requireNonNullElse(expanded, ""));
        mark.define("lineBufferUsing", Values.bool(expanded != null));
        mark.define("curLabel", label);
        branches.storeIn(mark);
        mark.define("macroArgStackBase", (long) macros.callersDepth);
        mark.define("macroArgStackDepth", (long) macros.arguments.size());
        return mark;
    }

    /** Goes to the bookmark's label, not to its line. A damaged one changes nothing. */
    void restore(Frame frame, TjsObject owner, Bookmark mark) {
        List<TjsObject> arguments = mark.objects("macroArgs");
        List<CallSite> sites = mark.objects("callStack").stream()
                .map(site -> CallSite.restored(new Bookmark(frame, site)))
                .toList();
        Branches open = Branches.restored(mark);
        if (mark.has("macroArgs") && mark.integer("macroArgStackDepth") != arguments.size()) {
            throw Bookmark.malformed("it has " + arguments.size() + " macros in progress, and says otherwise");
        }
        if (mark.has("macros")) {
            Macros.copy(Values.toObject(mark.value("macros")), macros.bodies);
        }
        macros.popTo(0);
        arguments.forEach(macros::push);
        macros.callersDepth = arguments.size();
        if (mark.has("callStack")) {
            calls.clear();
            calls.addAll(sites);
        }
        String name = mark.has("storageName") ? mark.text("storageName") : storage;
        label = mark.has("curLabel") ? mark.text("curLabel") : label;
        unload();
        load(frame, owner, name);
        goTo(label);
        branches = open;
        macros.callersDepth = mark.has("macroArgStackBase") ? mark.integer("macroArgStackBase") : macros.callersDepth;
    }

    private void moveTo(int start) {
        line = start;
        column = 0;
        expanded = null;
    }

    private void leaveBlocks() {
        branches = new Branches();
        macros.abandon();
    }
}
