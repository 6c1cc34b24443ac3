package io.donguri.tjs2;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FrameVariable;
import io.donguri.runtime.Snippet;
import io.donguri.runtime.Source;
import io.donguri.tjs2.syntax.ScriptCompiler;
import io.donguri.tjs2.syntax.ScriptCompiler.Compiled;
import io.donguri.tjs2.value.FunctionObject;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Unit;
import io.donguri.tree.Routine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text that runs as a function whose parameters are the variables of a frame, and are copied back to it. */
final class Tjs2Snippet implements Snippet {
    private record Known(List<String> names, CodeOptions options, DirectiveLog directives, Compiled compiled) {}

    private final Source source;
    private volatile @Nullable Known latest;

    Tjs2Snippet(Source source) {
        this.source = source;
    }

    @Override
    public Object run(Frame caller, Frame target) {
        Global global = Global.of(target);
        List<FrameVariable> variables = Tjs2Inspector.variablesIn(target);
        Compiled compiled = compile(
                caller, global, variables.stream().map(FrameVariable::name).toList());
        Object[] before = variables.stream().map(FrameVariable::value).toArray();
        FunctionObject function = compiled.code().create(new Unit(global, compiled.blueprintCount()));
        Frame frame = function.newFrame(caller, (TjsObject) target.self, before);
        try {
            return Routine.result(function.code.runPlain(frame));
        } finally {
            for (int i = 0; i < before.length; i++) {
                if (frame.slots[i] != before[i]) {
                    variables.get(i).assign(frame.slots[i]);
                }
            }
        }
    }

    private Compiled compile(Frame caller, Global global, List<String> names) {
        CodeOptions options = global.realm.codeOptions().unwatched();
        Known known = latest;
        if (known == null
                || !known.names.equals(names)
                || !known.options.isSameAs(options)
                || !known.directives.fits(global)) {
            DirectiveLog directives = new DirectiveLog();
            Compiled compiled = ScriptCompiler.compileWith(
                    source, names, options, directives.recording(global), global.library, caller.run);
            known = new Known(names, options, directives, compiled);
            latest = known;
        }
        return known.compiled;
    }
}
