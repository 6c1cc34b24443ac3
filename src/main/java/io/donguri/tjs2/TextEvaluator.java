package io.donguri.tjs2;

import io.donguri.interop.modules.LoadedFile;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Source;
import io.donguri.tjs2.syntax.ScriptCompiler.Mode;
import io.donguri.tjs2.value.FunctionCode;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import org.jspecify.annotations.Nullable;

/** Compiles and runs the text that a script hands over. */
final class TextEvaluator implements Global.Evaluator {
    static final TextEvaluator INSTANCE = new TextEvaluator();

    private TextEvaluator() {}

    /** In the reference, an "expression" whose value nobody wants may be any statements. */
    @Override
    public Object execute(
            Frame caller,
            Global global,
            Source source,
            @Nullable LoadedFile file,
            boolean isExpression,
            TjsObject context) {
        Mode mode =
                !isExpression ? Mode.SCRIPT : FunctionCode.discardsResult(caller) ? Mode.STATEMENTS : Mode.EXPRESSION;
        if (file != null) {
            Script shared = (Script)
                    file.compile(caller, source, mode.name(), placed -> new Script(caller, global, placed, mode));
            return shared.run(caller, global, context);
        }
        ScriptCache cache = global.service(ScriptCache.class, ScriptCache::new);
        return cache.get(caller, global, source, mode).run(caller, global, context);
    }

    @Override
    public Object constant(Frame caller, Global global, Source source) {
        return new Script(caller, global, source, Mode.CONSTANT).run(caller, global, global);
    }
}
