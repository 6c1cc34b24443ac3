/** The Squirrel and TJS2 scripting languages as {@code javax.script} engines. */
module io.donguri {
    requires transitive java.scripting;
    requires jdk.management;
    requires org.antlr.antlr4.runtime;
    requires org.jruby.joni;
    requires org.objectweb.asm.tree;
    requires static info.picocli;
    requires static org.jline.reader;
    requires static org.jspecify;

    exports io.donguri.api;
    exports io.donguri.engine;

    opens io.donguri.cli to
            info.picocli;

    provides javax.script.ScriptEngineFactory with
            io.donguri.engine.SquirrelEngineFactory,
            io.donguri.engine.Squirrel2EngineFactory,
            io.donguri.engine.Tjs2EngineFactory;
}
