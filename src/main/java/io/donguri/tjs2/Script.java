package io.donguri.tjs2;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Program;
import io.donguri.runtime.Source;
import io.donguri.tjs2.syntax.ScriptCompiler;
import io.donguri.tjs2.syntax.ScriptCompiler.Compiled;
import io.donguri.tjs2.syntax.ScriptCompiler.Mode;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Unit;
import io.donguri.tjs2.value.Values;
import org.jspecify.annotations.Nullable;

/** A compiled script. It compiles again for a realm whose options differ, or the preprocessor variables that it read. */
final class Script implements Program {
    private final Source source;
    private final Mode mode;
    private final CodeOptions options;
    private final Compiled compiled;
    private final DirectiveLog directives;

    /** The form for the last realm that needed another. */
    private volatile @Nullable Script variant;

    Script(Frame frame, Global global, Source source, Mode mode) {
        this.source = source;
        this.mode = mode;
        this.directives = new DirectiveLog();
        this.options = global.realm.codeOptions();
        this.compiled =
                ScriptCompiler.compile(source, mode, options, directives.recording(global), global.library, frame.run);
    }

    @Override
    public Object run(Frame caller, Object self) {
        Global global = (Global) caller.realm().root;
        return run(caller, global, Tjs2Language.context(self, global));
    }

    Object run(Frame caller, Global global, TjsObject context) {
        Script script = fits(global) ? this : variantFor(caller, global);
        script.directives.replay(global);
        Unit unit = new Unit(global, script.compiled.blueprintCount());
        return script.compiled.code().create(unit).call(caller, context, Values.NO_ARGUMENTS);
    }

    private boolean fits(Global global) {
        return options.isSameAs(global.realm.codeOptions()) && directives.fits(global);
    }

    private Script variantFor(Frame caller, Global global) {
        Script other = variant;
        if (other == null || !other.fits(global)) {
            other = new Script(caller, global, source, mode);
            variant = other;
        }
        return other;
    }
}
