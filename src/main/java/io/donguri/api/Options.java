package io.donguri.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The options of an engine. Immutable. An option that is not set here is read, when the engine is made, from the system
 * property {@code donguri.<name>}. An engine ignores a property that does not concern it, but refuses such an option.
 *
 * <pre>{@code
 * Options options = Options.none().with("allow", "files").with("limit.time", Duration.ofSeconds(1));
 * }</pre>
 *
 * <table class="striped">
 *   <caption>The options. Each also takes its value as text.</caption>
 *   <tr><th>Name<th>Value<th>Default
 *   <tr><td>{@code allow}<td>{@code none}, {@code all}, or any of {@code files}, {@code process} and {@code classes},
 *       with commas between<td>{@code none}
 *   <tr><td>{@code files.root}<td>a {@link java.nio.file.Path}, on any file system, that scripts' paths resolve against
 *       and cannot leave<td>the working directory, unconfined
 *   <tr><td>{@code modules}<td>where {@code require} looks: folders, zips and {@code classpath:folder}, with commas
 *       between; or a {@link ScriptLoader}<td>{@code none}
 *   <tr><td>{@code encoding}<td>the {@link java.nio.charset.Charset} of script files that have no byte-order
 *       mark<td>UTF-8
 *   <tr><td>{@code lifetimes}<td>{@code collected}, or {@code exact} to count references in Squirrel, so that weak
 *       references clear and release hooks run as an object's last reference goes<td>{@code collected}
 *   <tr><td>{@code decimals}<td>{@code native} to compute with a {@code BigDecimal} or {@code BigInteger} as with the
 *       language's nearest number, or {@code exact} to keep its class and scale and compute exactly<td>{@code native}
 *   <tr><td>{@code booleans}<td>{@code native}, or {@code java} to give Java a {@code Boolean}, in place of 1 or 0, for
 *       TJS2's comparisons, {@code !}, {@code &&}, {@code ||}, {@code true} and {@code false}<td>{@code native}
 *   <tr><td>{@code freeze}<td>which code is specialized for the JIT compiler: {@code hot}, {@code never} or
 *       {@code always}<td>{@code hot}
 *   <tr><td>{@code integers}<td>the bits of Squirrel's integers: {@code 64} or {@code 32}<td>{@code 64}
 *   <tr><td>{@code floats}<td>the bits of Squirrel's floats: {@code 64} or {@code 32}<td>{@code 64}
 *   <tr><td>{@code strings}<td>what Squirrel's strings hold: {@code utf16} or {@code bytes}<td>{@code utf16}
 *   <tr><td>{@code tables}<td>the order of Squirrel's tables: {@code insertion}, or {@code hashed} as on the native
 *       interpreter<td>{@code insertion}
 *   <tr><td>{@code version}<td>on the engine {@code squirrel}: {@code 3.2}, {@code 3.1} or {@code 3.0}<td>{@code 3.2}
 *   <tr><td>{@code syntax}<td>{@code lenient}, or {@code strict} to refuse all that the native Squirrel compiler
 *       refuses<td>{@code lenient}
 *   <tr><td>{@code target}<td>the defaults of the six options above, as a host has them: {@code openttd} or
 *       {@code portal2} on {@code squirrel2}; {@code simutrans}, {@code tf2}, {@code l4d2}, {@code battle-brothers} or
 *       {@code imp} on {@code squirrel}<td>{@code none}
 *   <tr><td>{@code limit.time}<td>milliseconds or a {@link java.time.Duration}, per call from Java<td>{@code none}
 *   <tr><td>{@code limit.steps}<td>calls plus loop passes, per call from Java<td>{@code none}
 *   <tr><td>{@code limit.allocation}<td>bytes, per call from Java<td>{@code none}
 *   <tr><td>{@code limit.memory}<td>bytes that one set of globals keeps alive, across calls<td>{@code none}
 *   <tr><td>{@code limit.depth}<td>script calls in progress<td>200,000
 *   <tr><td>{@code limit.reentry}<td>calls in progress through built-ins, metamethods and Java<td>100
 *   <tr><td>{@code limit.nesting}<td>nesting of source text and of data<td>200
 *   <tr><td>{@code limit.size}<td>elements in one string, array, table or blob<td>the maximum heap in bytes / 48,
 *       and a fifth of that for a table
 *   <tr><td>{@code debug}<td>a port on the loopback address, to which an editor can attach<td>{@code none}
 *   <tr><td>{@code debug.wait}<td>{@code true} to hold scripts until an editor has attached<td>{@code false}
 *   <tr><td>{@code debug.token}<td>what an editor must give<td>a random one, which is logged
 *   <tr><td>{@code coverage}<td>an {@code io.donguri.engine.Coverage}, or the lcov file to write when the JVM
 *       ends<td>{@code none}
 *   <tr><td>{@code coverage.include}<td>scripts and folders that count even if they never load, with commas
 *       between<td>{@code none}
 *   <tr><td>{@code coverage.exclude}<td>scripts and folders that do not count<td>{@code none}
 *   <tr><td>{@code profile}<td>an {@code io.donguri.engine.Profiler}, or the speedscope file to write when the JVM
 *       ends<td>{@code none}
 * </table>
 */
public final class Options {
    private static final List<String> NAMES = List.of(
            "allow",
            "files.root",
            "encoding",
            "lifetimes",
            "decimals",
            "booleans",
            "freeze",
            "limit.time",
            "limit.steps",
            "limit.allocation",
            "limit.depth",
            "limit.reentry",
            "limit.nesting",
            "limit.size",
            "integers",
            "floats",
            "strings",
            "tables",
            "version",
            "syntax",
            "target",
            "debug",
            "debug.wait",
            "debug.token",
            "coverage",
            "coverage.include",
            "coverage.exclude",
            "profile",
            "modules",
            "limit.memory");

    private static final Options NONE = new Options(Map.of(), null, null, null);

    private final Map<String, Object> values;
    private final @Nullable MemberFilter memberFilter;

    private final @Nullable ClassLoader classLoader;

    private final @Nullable Consumer<Usage> usageListener;

    private Options(
            Map<String, Object> values,
            @Nullable MemberFilter memberFilter,
            @Nullable ClassLoader classLoader,
            @Nullable Consumer<Usage> usageListener) {
        this.usageListener = usageListener;
        this.classLoader = classLoader;
        this.values = values;
        this.memberFilter = memberFilter;
    }

    /** {@return options in which nothing is set} */
    public static Options none() {
        return NONE;
    }

    /** {@return the names of all options} */
    public static List<String> names() {
        return NAMES;
    }

    /**
     * Sets an option. Its value is checked when an engine is made.
     *
     * @param name one of {@link #names()}
     * @param value as in the table above
     * @return a copy with that option set
     * @throws IllegalArgumentException if there is no such option
     */
    public Options with(String name, Object value) {
        if (!NAMES.contains(name)) {
            throw new IllegalArgumentException("there is no option '" + name + "'; the options are " + NAMES);
        }
        Map<String, Object> changed = new LinkedHashMap<>(values);
        changed.put(name, Objects.requireNonNull(value, "value"));
        return new Options(changed, memberFilter, classLoader, usageListener);
    }

    /**
     * Narrows what scripts may use of Java objects.
     *
     * @param filter replaces any earlier filter
     * @return a copy with that filter
     */
    public Options withMemberFilter(MemberFilter filter) {
        return new Options(values, Objects.requireNonNull(filter, "filter"), classLoader, usageListener);
    }

    /**
     * Names the class loader in which {@code Java.type} finds classes, given {@code allow=classes}. Without one, it asks
     * the context class loader of the thread that made the engine, and then the engine's own loader.
     *
     * @param loader replaces any earlier loader
     * @return a copy with that loader
     */
    public Options withClassLoader(ClassLoader loader) {
        return new Options(values, memberFilter, Objects.requireNonNull(loader, "loader"), usageListener);
    }

    /**
     * Gives scripts their modules. This sets the option {@code modules}.
     *
     * @param loader replaces any earlier one
     * @return a copy with that loader
     */
    public Options withLoader(ScriptLoader loader) {
        return with("modules", loader);
    }

    /**
     * Tells the host what each call from Java that runs script code has cost, whether it succeeds or fails. The listener
     * is called on the script's thread as the call ends. What a script's calls into Java run in the same engine is part
     * of its own call. If the listener throws, that is logged.
     *
     * @param listener replaces any earlier one
     * @return a copy with that listener
     */
    public Options withUsageListener(Consumer<Usage> listener) {
        return new Options(values, memberFilter, classLoader, Objects.requireNonNull(listener, "listener"));
    }

    /** {@return the usage listener that was set, if any} */
    public Optional<Consumer<Usage>> usageListener() {
        return Optional.ofNullable(usageListener);
    }

    /**
     * {@return the value that an option was given here, if any}
     *
     * @param name one of {@link #names()}
     */
    public Optional<Object> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** {@return the filter that was set, if any} */
    public Optional<MemberFilter> memberFilter() {
        return Optional.ofNullable(memberFilter);
    }

    /** {@return the class loader that was named, if any} */
    public Optional<ClassLoader> classLoader() {
        return Optional.ofNullable(classLoader);
    }

    /** The value of {@code debug.token} is left out, since options get logged. */
    @Override
    public String toString() {
        Map<String, Object> shown = new LinkedHashMap<>(values);
        shown.replace("debug.token", "...");
        return "Options" + shown;
    }
}
