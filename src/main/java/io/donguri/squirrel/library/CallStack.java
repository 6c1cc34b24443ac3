package io.donguri.squirrel.library;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Variables;

/** What scripts can see of their callers. */
final class CallStack {

    /** A built-in that is calling a script function. */
    private record BuiltIn(String name) implements Callee {
        @Override
        public Source source() {
            return HOST.source();
        }
    }

    private CallStack() {}

    /** The frame from which a built-in calls back. {@code getstackinfos} counts it, and stack traces skip it. */
    static Frame enter(Frame caller, String builtIn) {
        Frame frame = new Frame(caller, new BuiltIn(builtIn), caller.self, Frame.NO_SLOTS);
        frame.position = Frame.REPLACED;
        return frame;
    }

    /** {@code getstackinfos}, with {@code top} at level 0. */
    static Object describe(Run run, Frame top, long level) {
        top.realm().showsLocals = true;
        Build build = Root.of(top).build;
        long left = level;
        for (Frame frame = top; frame != null && left >= 0; frame = frame.directCaller()) {
            run.work(1);
            if (frame.function instanceof BuiltIn && left-- == 0) {
                return entry(build, frame.function.name(), "NATIVE", -1, build.newTable());
            }
            Callee callee = frame.function instanceof Closure closure ? closure.code : frame.function;
            if (callee instanceof FunctionCode code && frame.position != Frame.REPLACED && left-- == 0) {
                Table locals = frame.function instanceof Closure closure
                        ? Variables.tableOf(closure, frame)
                        : build.newTable();
                return entry(build, code.name(), code.source.name(), code.lineAt(frame.position), locals);
            }
        }
        return Nil.NULL;
    }

    private static Table entry(Build build, String function, String source, long line, Table locals) {
        Table entry = build.newTable();
        entry.put("func", function);
        entry.put("src", build.profile().toScript(source));
        entry.put("line", line);
        entry.put("locals", locals);
        return entry;
    }
}
