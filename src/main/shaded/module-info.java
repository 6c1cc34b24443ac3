/** The descriptor of donguri-all.jar, which holds all its dependencies. The library's is in src/main/java. */
module io.donguri {
    requires transitive java.scripting;
    requires static jdk.management;
    // Only the debugger needs it.
    requires static java.logging;

    exports io.donguri.api;
    exports io.donguri.engine;

    uses io.donguri.shaded.jline.terminal.spi.TerminalProvider;

    provides javax.script.ScriptEngineFactory with
            io.donguri.engine.SquirrelEngineFactory,
            io.donguri.engine.Squirrel2EngineFactory,
            io.donguri.engine.Tjs2EngineFactory;
}
