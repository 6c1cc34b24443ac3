package io.donguri.squirrel.syntax;

import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Run;
import io.donguri.runtime.Source;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Table;
import java.util.HashSet;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** What all the functions of one script share while they are lowered. */
final class Compilation {
    final Source source;
    final Run run;
    final boolean isV2;
    final Dialect dialect;
    final Library library;
    final CodeOptions options;
    final FreezeMode mode;
    final @Nullable Table realmConstants;
    final ConstantLog constants = new ConstantLog();

    final Findings findings;

    /**
     * What must be known before the code that shows it is lowered. A function in which something new is found is
     * lowered again.
     *
     * @param shared the variables that are both captured and assigned, by the position of their declaration
     * @param assignsThis the functions that assign {@code this}, by the position of their parameters
     */
    record Findings(Set<Integer> shared, Set<Integer> assignsThis) {
        Findings() {
            this(new HashSet<>(), new HashSet<>());
        }
    }

    Compilation(Root root, Run run, Source source, Findings findings) {
        this.source = source;
        this.run = run;
        this.dialect = root.dialect;
        this.isV2 = dialect == Dialect.V2;
        this.library = root.library;
        this.options = root.realm.codeOptions();
        // A frozen method keeps values in JVM variables after their last use, which exact lifetimes cannot allow.
        this.mode = options.exactLifetimes() ? FreezeMode.NEVER : options.freeze();
        this.realmConstants = root.existingConstants();
        this.findings = findings;
    }

    static int at(ParserRuleContext rule) {
        return rule.start.getStartIndex();
    }

    static int at(Token token) {
        return token.getStartIndex();
    }
}
