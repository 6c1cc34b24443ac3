package io.donguri.parsing.names;

import io.donguri.parsing.Ranges;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.WritableToken;
import org.jspecify.annotations.Nullable;

/**
 * The books that a resolver keeps: which scopes are open, what each name means now, and what it meant at each token.
 * It knows no language's rules, only that an inner declaration hides an outer one until its scope ends.
 *
 * <p>A compiler needs only the declaration behind a token, so uses and finished scopes are kept only for tools.
 */
public final class NameTable {
    private static final @Nullable Declaration[] NONE = {};

    private final Map<String, Declaration> visible = new HashMap<>();
    private final Scope script = new Scope(Scope.Kind.SCRIPT, null, 0, false);
    private final boolean forTools;
    private final List<Scope> scopes;
    private final List<Use> uses;
    private Scope current = script;
    private @Nullable Declaration[] byToken = NONE;

    /** @param forTools whether {@link #names} will be asked for */
    public NameTable(int textLength, boolean forTools) {
        this.forTools = forTools;
        this.scopes = forTools ? new ArrayList<>(List.of(script)) : List.of();
        this.uses = forTools ? new ArrayList<>() : List.of();
        script.end = textLength;
    }

    public Scope script() {
        return script;
    }

    /** The innermost open scope. */
    public Scope current() {
        return current;
    }

    public Scope open(Scope.Kind kind, int start) {
        return open(new Scope(kind, current, start, true));
    }

    /** Opens a function that cannot see the variables around it. */
    public Scope openSealed(Scope.Kind kind, int start) {
        return open(new Scope(kind, current, start, false));
    }

    private Scope open(Scope scope) {
        if (forTools) {
            scopes.add(scope);
        }
        current = scope;
        return scope;
    }

    /** Ends the innermost scope. */
    public void close(int end) {
        List<Declaration> declarations = current.declarations();
        for (int i = declarations.size() - 1; i >= 0; i--) {
            unbind(declarations.get(i));
        }
        current.end = end;
        current = Objects.requireNonNull(current.parent());
    }

    /** Ends every open scope that began at or after {@code start}, except the script. */
    public void closeFrom(int start, int end) {
        while (current != script && current.start() >= start) {
            close(end);
        }
    }

    /** Declares a variable in the innermost scope. */
    public Declaration declare(Token name, Declaration.Kind kind, int visibleFrom) {
        return bind(add(name, kind, current, visibleFrom));
    }

    /** Declares a variable whose declaration may be skipped while the name stays in scope. */
    public Declaration declareConditional(Token name, Declaration.Kind kind, int visibleFrom) {
        Declaration variable = declare(name, kind, visibleFrom);
        variable.conditional = true;
        return variable;
    }

    /** Declares a free variable, as a copy of {@code original} if that is not null. */
    public void declareCopy(Token name, @Nullable Declaration original) {
        declare(name, Declaration.Kind.FREE_VARIABLE, current.start()).original = original;
    }

    /** Declares a variable for the whole of the innermost function, although its name is not written. */
    public Declaration declareImplicit(String name, Declaration.Kind kind) {
        Scope function = current.function();
        Declaration variable =
                new Declaration(name, kind, function, function.start(), function.start(), function.start());
        function.add(variable);
        return bind(variable);
    }

    /** Declares a name for the rest of the script. It is no variable, so {@link #find} does not give it. */
    public Declaration declareConstant(Token name, Declaration.Kind kind, int visibleFrom) {
        return add(name, kind, script, visibleFrom);
    }

    /** Ends the innermost variable of its name before its scope ends. */
    public void forget(Declaration variable, int position) {
        variable.visibleTo = position;
        unbind(variable);
    }

    /** The variable that the token names, if the innermost scope can see one. */
    public @Nullable Declaration find(Token name) {
        return visible.isEmpty() ? null : find(textOf(name));
    }

    /** The variable of that name which the innermost scope can see. */
    public @Nullable Declaration find(String name) {
        Declaration variable = visible.get(name);
        if (variable != null) {
            Scope owner = variable.scope().function();
            for (Scope function = current.function(); function != owner; function = around(function)) {
                if (!function.seesOut) {
                    return null;
                }
            }
        }
        return variable;
    }

    /** Records what a name refers to, and with that what is assigned and what is captured. */
    public void use(Token name, @Nullable Declaration declaration, Use.Access access) {
        if (forTools) {
            uses.add(new Use(name.getText(), Ranges.of(name), access, current, declaration));
        }
        if (declaration == null) {
            return;
        }
        answer(name, declaration);
        if (access == Use.Access.WRITE || access == Use.Access.UPDATE) {
            noteAssigned(declaration);
        }
        if (declaration.kind().isVariable()) {
            Scope owner = declaration.scope().function();
            for (Scope inner = current.function();
                    inner != owner && inner.capture(declaration);
                    inner = around(inner)) {
                declaration.captured = true;
            }
        }
    }

    public void noteAssigned(Declaration variable) {
        variable.assigned = true;
    }

    /** What the name at this token declares or refers to; null for a free name. */
    public @Nullable Declaration at(Token name) {
        int index = name.getTokenIndex();
        return index < byToken.length ? byToken[index] : null;
    }

    /** What the name at this token declares. */
    public Declaration declaredAt(Token name) {
        return Objects.requireNonNull(at(name));
    }

    public Names names() {
        if (!forTools) {
            throw new IllegalStateException("uses and scopes were not kept");
        }
        return new Names(scopes, uses);
    }

    private Declaration add(Token name, Declaration.Kind kind, Scope scope, int visibleFrom) {
        Declaration declaration =
                new Declaration(textOf(name), kind, scope, name.getStartIndex(), Ranges.end(name), visibleFrom);
        scope.add(declaration);
        answer(name, declaration);
        return declaration;
    }

    private void answer(Token name, Declaration declaration) {
        int index = name.getTokenIndex();
        if (index >= byToken.length) {
            byToken = Arrays.copyOf(byToken, index + index / 2 + 16);
        }
        byToken[index] = declaration;
    }

    private Declaration bind(Declaration variable) {
        variable.hidden = visible.put(variable.name(), variable);
        return variable;
    }

    private void unbind(Declaration variable) {
        if (variable.hidden == null) {
            visible.remove(variable.name(), variable);
        } else {
            visible.replace(variable.name(), variable, variable.hidden);
        }
    }

    /** A token cuts its text from the source each time, unless it was given one. */
    private static String textOf(Token name) {
        String text = name.getText();
        ((WritableToken) name).setText(text);
        return text;
    }

    private static Scope around(Scope function) {
        return Objects.requireNonNull(function.parent()).function();
    }
}
