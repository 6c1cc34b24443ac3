package io.donguri.parsing.model;

import static io.donguri.parsing.model.SyntaxNodes.leaf;
import static io.donguri.parsing.model.SyntaxNodes.named;
import static io.donguri.parsing.model.SyntaxNodes.node;
import static io.donguri.parsing.model.SyntaxNodes.slot;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.model.Syntax.Kind;
import io.donguri.parsing.names.Declaration;
import io.donguri.parsing.names.NameTable;
import java.util.HashMap;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that declare or name a variable, as the language's resolver has decided. */
public final class LocalNames {
    private final NameTable names;
    private final Map<Declaration, Local> locals = new HashMap<>();

    public LocalNames(NameTable names) {
        this.names = names;
    }

    public Syntax name(Token name) {
        return bound(leaf(Kind.NAME, name), name);
    }

    /** A variable if the name declares one, or else a global or a member. */
    public Syntax declaring(ParserRuleContext rule, Token name, Syntax value) {
        return localOf(names.at(name)) == null
                ? slot(rule, name, value)
                : bound(named(node(Kind.VARIABLE, rule, value), name), name);
    }

    public Syntax binding(Kind kind, Token name, Syntax... children) {
        int end = children.length == 0 ? Ranges.end(name) : Math.max(Ranges.end(name), children[0].end());
        return bound(named(new Syntax(kind, name.getStartIndex(), end, children), name), name);
    }

    private Syntax bound(Syntax node, Token name) {
        node.local = localOf(names.at(name));
        return node;
    }

    private @Nullable Local localOf(@Nullable Declaration declared) {
        if (declared == null || !declared.kind().isVariable()) {
            return null;
        }
        Local local = locals.get(declared);
        if (local == null) {
            local = new Local(declared, localOf(declared.original()));
            locals.put(declared, local);
        }
        return local;
    }
}
