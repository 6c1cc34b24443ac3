package io.donguri.squirrel.syntax;

import io.donguri.parsing.names.NameTable;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Poll;
import io.donguri.runtime.Source;
import io.donguri.runtime.SyntaxError;
import io.donguri.squirrel.syntax.SquirrelParser.ScriptContext;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.FunctionCode;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Table;
import io.donguri.tree.Probes;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The passes over one script, and what all its functions share while they are lowered. */
final class Compilation {
    final Source source;
    final Poll poll;
    final boolean isV2;
    final Dialect dialect;
    final Build build;
    final NumberLowering numbers;
    final Library library;
    final CodeOptions options;
    final FreezeMode mode;
    final @Nullable Table realmConstants;
    final ConstantLog constants = new ConstantLog();

    final Resolver resolver;
    final NameTable names;
    private final boolean isScript;

    /** @param given as for the {@link Resolver} */
    Compilation(
            Source source,
            Dialect dialect,
            CodeOptions options,
            Poll poll,
            NameTable names,
            Library library,
            @Nullable Table realmConstants,
            @Nullable List<String> given) {
        this.isScript = given == null;
        this.source = source;
        this.poll = poll;
        this.dialect = dialect;
        this.isV2 = dialect == Dialect.V2;
        this.build = Build.of(dialect, options.profile());
        this.numbers = new NumberLowering(build);
        this.library = library;
        this.options = options;
        this.mode = options.freeze();
        this.realmConstants = realmConstants;
        this.names = names;
        this.resolver = new Resolver(build.version(), names, given);
    }

    /** Parses, resolves and lowers the script. */
    FunctionCode compile(boolean givesLastValue) {
        return lower(parse(), givesLastValue);
    }

    ScriptContext parse() {
        try {
            source.requireLineFeeds();
            return SquirrelSyntax.parse(source.text(), build, options.nesting(), poll, resolver);
        } catch (SyntaxError error) {
            throw source.locate(error);
        }
    }

    FunctionCode lower(ScriptContext script, boolean givesLastValue) {
        try {
            FunctionCode main = new FunctionLowering(this, null, names.script(), Probes.of(options, source))
                    .script(script, givesLastValue);
            if (isScript && build.profile().strictSyntax()) {
                StackBudget.check(this, script);
            }
            return main;
        } catch (SyntaxError error) {
            throw source.locate(error);
        }
    }

    static int at(ParserRuleContext rule) {
        return rule.start.getStartIndex();
    }

    static int at(Token token) {
        return token.getStartIndex();
    }
}
