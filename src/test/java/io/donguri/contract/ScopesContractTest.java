package io.donguri.contract;

import static javax.script.ScriptContext.GLOBAL_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.api.ScriptFunction;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Garbage;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.Callable;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.ScriptException;
import javax.script.SimpleScriptContext;
import org.junit.jupiter.api.Test;

/** The scopes of a context beyond ENGINE_SCOPE. */
class ScopesContractTest extends EachEngine {
    /** A web framework's context. Its session has attributes, but no Bindings. */
    private static final class RequestContext extends SimpleScriptContext {
        static final int REQUEST = 150;
        static final int SESSION = 250;

        final Bindings request = bindings("visitor", "request", "page", "request");
        final Bindings session = bindings("theme", "session", "site", "session");

        @Override
        public List<Integer> getScopes() {
            return List.of(SESSION, GLOBAL_SCOPE, REQUEST, ENGINE_SCOPE);
        }

        @Override
        public Bindings getBindings(int scope) {
            return scope == REQUEST ? request : super.getBindings(scope);
        }

        @Override
        public Object getAttribute(String name, int scope) {
            return scope == SESSION ? session.get(name) : getBindings(scope).get(name);
        }
    }

    @Test
    void furtherScopesAreSearchedInTheOrderOfTheirNumbers() throws Exception {
        RequestContext context = new RequestContext();
        context.setBindings(bindings("visitor", "global", "site", "global"), GLOBAL_SCOPE);
        assertEquals(
                List.of("request", "global", "session", "own"),
                engine.eval("page = \"own\"; return [visitor, site, theme, page];", context));
        assertEquals("request", context.request.get("page"));
        assertEquals("session", engine.compile("theme").eval(context));
        assertThrows(ScriptException.class, () -> engine.eval("nosuch", context));
    }

    @Test
    void aFunctionKeepsTheGlobalScopeOfARequestButNotItsContext() throws Exception {
        ScriptContext request = new SimpleScriptContext();
        request.setBindings(engine.getBindings(ScriptContext.ENGINE_SCOPE), ScriptContext.ENGINE_SCOPE);
        request.setBindings(bindings("visitor", "Ann"), GLOBAL_SCOPE);
        ScriptFunction function = (ScriptFunction) engine.eval(fn("who", "", "visitor") + "return who;", request);
        WeakReference<ScriptContext> dropped = new WeakReference<>(request);
        request = null;
        Garbage.assertCollected(dropped, "the request's context");
        assertEquals("Ann", function.call());
    }

    @Test
    void whatJavaKeepsSeesAGlobalScopeThatIsSetLater() throws Exception {
        Object holder = engine.eval(fn("call", "", "visitor") + "class A { " + fn("who", "", "visitor") + " }\nreturn "
                + construct("A()") + ";");
        Callable<?> proxy = engine.getInterface(Callable.class);
        ScriptFunction function = (ScriptFunction) engine.get("call");
        engine.setBindings(bindings("visitor", "Ann"), GLOBAL_SCOPE);
        assertEquals("Ann", proxy.call());
        engine.getContext().setBindings(bindings("visitor", "Bo"), GLOBAL_SCOPE);
        assertEquals("Bo", function.call());
        engine.getContext().setBindings(bindings("visitor", "Cy"), GLOBAL_SCOPE);
        assertEquals("Cy", engine.invokeMethod(holder, "who"));

        SimpleScriptContext next = new SimpleScriptContext();
        next.setBindings(engine.getBindings(SimpleScriptContext.ENGINE_SCOPE), SimpleScriptContext.ENGINE_SCOPE);
        next.setBindings(bindings("visitor", "Di"), GLOBAL_SCOPE);
        engine.setContext(next);
        assertEquals("Di", proxy.call());
    }
}
