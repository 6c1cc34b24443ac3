package io.donguri.squirrel.syntax;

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
    final FreezeMode mode;
    final boolean debugInfo;
    final boolean exactLifetimes;
    final @Nullable Table realmConstants;
    final ConstantLog constants = new ConstantLog();

    /** The variables, by the position of their declaration, that an earlier pass found both captured and assigned. */
    final Set<Integer> knownShared;

    /** The same, as this pass finds them. */
    final Set<Integer> foundShared = new HashSet<>();

    Compilation(Root root, Run run, Source source, Set<Integer> knownShared) {
        this.source = source;
        this.run = run;
        this.dialect = root.dialect;
        this.isV2 = dialect == Dialect.V2;
        this.library = root.library;
        this.mode = root.realm.settings.freeze();
        this.debugInfo = root.debugInfo();
        this.exactLifetimes = root.realm.settings.exactLifetimes();
        this.realmConstants = root.existingConstants();
        this.knownShared = knownShared;
    }

    static int at(ParserRuleContext rule) {
        return rule.start.getStartIndex();
    }

    static int at(Token token) {
        return token.getStartIndex();
    }
}
