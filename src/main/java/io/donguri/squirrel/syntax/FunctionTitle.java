package io.donguri.squirrel.syntax;

import io.donguri.parsing.Titles;
import io.donguri.runtime.Source;
import io.donguri.squirrel.syntax.SquirrelParser.*;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Works out what tools call a function, from what stands around it. */
final class FunctionTitle {
    private FunctionTitle() {}

    /** For a function or a lambda. */
    static String of(Source source, ParserRuleContext function) {
        ParserRuleContext whole = function instanceof LambdaContext ? function : function.getParent();
        if (whole instanceof FunctionStatementContext statement) {
            return statement.name().stream().map(NameContext::getText).collect(Collectors.joining("."));
        }
        return Titles.of(holderOf(source, whole), nameOf(source, whole));
    }

    private static @Nullable String nameOf(Source source, ParserRuleContext whole) {
        if (whole instanceof MethodSlotContext method) {
            return method.name().getText();
        } else if (whole instanceof ConstructorSlotContext) {
            return whole.start.getText();
        }
        return whole instanceof DeclarationContext local
                ? local.name().getText()
                : Titles.givenAt(source, Compilation.at(whole));
    }

    /** The name of the class or table in whose slot the function stands. */
    private static @Nullable String holderOf(Source source, ParserRuleContext whole) {
        ParserRuleContext slot = whole;
        while (!(slot instanceof SlotContext) && slot.start == whole.start && slot.getParent() != null) {
            slot = slot.getParent();
        }
        if (!(slot instanceof SlotContext)) {
            return null;
        }
        ParserRuleContext holder = slot.getParent();
        if (holder instanceof MemberContext) {
            ParserRuleContext body = holder.getParent();
            holder = body.getParent() instanceof ClassStatementContext ? body : body.getParent();
        }
        return Titles.givenAt(source, Compilation.at(holder));
    }
}
