/** The Squirrel and TJS2 scripting languages as {@code javax.script} engines. */
module io.donguri {
    requires transitive java.scripting;
    requires org.jruby.joni;
    // Only limit.allocation needs it, and says so if it is missing. limit.memory uses it if it is there.
    requires static jdk.management;
    // The build moves these three into the jar, under other names.
    requires static org.antlr.antlr4.runtime;
    requires static org.objectweb.asm.tree;
    requires static com.fasterxml.jackson.core;
    requires static info.picocli;
    requires static org.jline.reader;
    requires static org.jspecify;
    // Only the tools need these.
    requires static java.xml;
    requires static org.tomlj;
    requires static org.eclipse.lsp4j;
    requires static org.eclipse.lsp4j.debug;
    requires static org.eclipse.lsp4j.jsonrpc;
    requires static org.eclipse.lsp4j.jsonrpc.debug;
    requires static com.google.gson;

    exports io.donguri.api;
    exports io.donguri.engine;

    opens io.donguri.cli to
            info.picocli;

    provides javax.script.ScriptEngineFactory with
            io.donguri.engine.SquirrelEngineFactory,
            io.donguri.engine.Squirrel2EngineFactory,
            io.donguri.engine.Tjs2EngineFactory;
}
