/**
 * The {@code javax.script} engines. {@link javax.script.ScriptEngineManager} finds them as {@code squirrel},
 * {@code squirrel2} and {@code tjs2}; to set options in Java, or to get a {@link io.donguri.engine.DonguriEngine} without
 * a cast, use a factory directly:
 *
 * <pre>{@code
 * try (DonguriEngine engine = new SquirrelEngineFactory().getScriptEngine(Options.none().with("limit.time", 500))) {
 *     engine.eval("print(6 * 7)");
 * }
 * }</pre>
 */
@NullMarked
package io.donguri.engine;

import org.jspecify.annotations.NullMarked;
