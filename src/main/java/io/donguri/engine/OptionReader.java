package io.donguri.engine;

import io.donguri.api.Options;
import io.donguri.api.ScriptLoader;
import io.donguri.runtime.CodeOptions;
import io.donguri.runtime.Encodings;
import io.donguri.runtime.FreezeMode;
import io.donguri.runtime.Limits;
import io.donguri.runtime.Permission;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Settings;
import io.donguri.runtime.Target;
import io.donguri.runtime.WorkingDirectory;
import io.donguri.runtime.ZipGuard;
import io.donguri.runtime.text.ByteText;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks {@link Options} and the system properties behind them, and makes {@link Settings} of them. */
final class OptionReader {
    private static final String PROPERTY_PREFIX = "donguri.";

    private static final List<String> NAMES = Options.names();
    private static final String[] PROPERTIES = new String[NAMES.size()];

    static {
        for (int i = 0; i < PROPERTIES.length; i++) {
            PROPERTIES[i] = PROPERTY_PREFIX + NAMES.get(i);
        }
    }

    private final Options options;
    private final String engine;
    private final Map<String, Object> values = new HashMap<>();

    private OptionReader(Options options, String engine) {
        this.options = options;
        this.engine = engine;
        for (int i = 0; i < PROPERTIES.length; i++) {
            Object value = options.get(NAMES.get(i)).orElse(System.getProperty(PROPERTIES[i]));
            if (value != null && concernsEngine(NAMES.get(i), value)) {
                values.put(NAMES.get(i), value);
            }
        }
    }

    /** A system property is for all engines of the JVM, but an option is a mistake if its engine would ignore it. */
    private boolean concernsEngine(String name, Object value) {
        String word = value.toString().strip();
        Target target = name.equals("target") ? Target.named(word) : null;
        List<String> engines = Target.enginesOf(name, word, engine);
        if (name.equals("target") && target == null && options.get(name).isPresent()) {
            return true; // The complaint then lists this engine's targets.
        }
        if (!engines.contains(engine) && options.get(name).isPresent()) {
            throw new IllegalArgumentException("the option " + (target != null ? name + "=" + word : name)
                    + " does not concern the engine " + engine + ": it is for " + String.join(" and ", engines));
        }
        return engines.contains(engine);
    }

    /** @throws IllegalArgumentException naming the option whose value is bad */
    static Settings read(Options options, DonguriEngineFactory factory) {
        OptionReader reader = new OptionReader(options, factory.getNames().get(0));
        if (reader.values.isEmpty() && options.usageListener().isEmpty()) {
            return Settings.DEFAULT;
        }
        Settings plain = reader.settings();
        boolean hasTool = reader.valueOf("debug") != null
                || reader.valueOf("coverage") != null
                || reader.valueOf("profile") != null;
        return hasTool ? new ToolOptions(reader).addTo(plain, factory) : plain;
    }

    /** Null if it is not set, or set to {@code none}. */
    @Nullable
    Object valueOf(String name) {
        Object value = values.get(name);
        return "none".equals(value) ? null : value;
    }

    private Settings settings() {
        Limits usual = Limits.DEFAULT;
        Limits limits = new Limits(
                limit("limit.time", Limits.NONE, Limits.NONE),
                limit("limit.steps", Limits.NONE, Limits.NONE),
                limit("limit.allocation", Limits.NONE, Limits.NONE),
                limit("limit.memory", Limits.NONE, Limits.NONE),
                intLimit("limit.depth", usual.depth()),
                intLimit("limit.reentry", usual.reentry()),
                intLimit("limit.nesting", usual.nesting()),
                intLimit("limit.size", usual.size()),
                intLimit("limit.size", usual.slots()));
        CodeOptions code = new CodeOptions(
                values.get("freeze") instanceof FreezeMode mode
                        ? mode
                        : FreezeMode.valueOf(choice("freeze", List.of("hot", "never", "always"))
                                .toUpperCase(Locale.ROOT)),
                limits.nesting(),
                limits.size(),
                limits.memory() != Limits.NONE,
                choice("lifetimes", List.of("collected", "exact")).equals("exact"),
                choice("booleans", List.of("native", "java")).equals("java"),
                false,
                profile(),
                List.of());
        boolean exactDecimals = choice("decimals", List.of("native", "exact")).equals("exact");
        Encodings encodings =
                values.get("encoding") instanceof Encodings byPath ? byPath : new Encodings(encoding(), null);
        return new Settings(
                permissions(),
                filesRoot(),
                values.get("files.root") instanceof WorkingDirectory directory ? directory.path() : null,
                code.profile().byteStrings() ? new Encodings(ByteText.CHARSET, null) : encodings,
                exactDecimals,
                limits,
                code,
                loader(),
                options.usageListener().orElse(null));
    }

    private @Nullable ScriptLoader loader() {
        Object value = valueOf("modules");
        try {
            return value == null || value instanceof ScriptLoader
                    ? (ScriptLoader) value
                    : Loaders.named(value, options);
        } catch (IllegalArgumentException e) {
            throw bad("modules", "folders, zips or classpath:folder, with commas between (" + e.getMessage() + ")");
        }
    }

    private Profile profile() {
        String word = values.getOrDefault("target", "none").toString().strip();
        Target target = word.equals("none") ? null : Target.named(word);
        if (target == null && !word.equals("none")) {
            throw bad("target", "none, or one of " + Target.wordsFor(engine));
        }
        String version = choice("version", target, "3.2", "3.1", "3.0");
        Profile profile = new Profile(
                choice("integers", target, "64", "32").equals("32"),
                choice("floats", target, "64", "32").equals("32"),
                choice("strings", target, "utf16", "bytes").equals("bytes"),
                choice("tables", target, "insertion", "hashed").equals("hashed"),
                version.equals("3.2") ? "" : version,
                choice("syntax", target, "lenient", "strict").equals("strict"),
                target == null ? "" : word);
        return profile.equals(Profile.DEFAULT) ? Profile.DEFAULT : profile;
    }

    /** The first choice is the default, unless a target has another. */
    private String choice(String name, @Nullable Target target, String... choices) {
        return target == null || values.containsKey(name)
                ? choice(name, List.of(choices))
                : target.valueOf(name, choices[0]);
    }

    private Set<Permission> permissions() {
        Object value = values.getOrDefault("allow", "");
        Set<Permission> allowed = EnumSet.noneOf(Permission.class);
        for (Object item : value instanceof Collection<?> items
                ? items
                : List.of(value.toString().split(","))) {
            String word = String.valueOf(item).strip();
            boolean known = word.isEmpty() || word.equals("none");
            for (Permission permission : Permission.values()) {
                if (word.equals("all") || word.equals(permission.optionValue())) {
                    allowed.add(permission);
                    known = true;
                }
            }
            if (!known) {
                throw bad("allow", "none, all, or any of files, process and classes with commas between");
            }
        }
        return Set.copyOf(allowed);
    }

    private @Nullable Path filesRoot() {
        Object value = values.get("files.root");
        if (value == null || value instanceof WorkingDirectory) {
            return null;
        }
        try {
            Path root = value instanceof Path path ? path : Path.of(value.toString());
            if (ZipGuard.use(root, () -> Files.isDirectory(root))) {
                return root.toAbsolutePath();
            }
        } catch (InvalidPathException e) {
            throw bad("files.root", "a valid path (" + e.getReason() + ")");
        }
        throw bad("files.root", "a directory that exists");
    }

    private Charset encoding() {
        Object value = values.getOrDefault("encoding", Settings.DEFAULT.encoding());
        try {
            return value instanceof Charset charset
                    ? charset
                    : Charset.forName(value.toString().strip());
        } catch (IllegalArgumentException e) {
            throw bad("encoding", "a charset that this JVM supports, such as UTF-8 or windows-31j");
        }
    }

    /** The first choice is the default. */
    String choice(String name, List<String> choices) {
        String word = values.getOrDefault(name, choices.get(0)).toString().strip();
        if (!choices.contains(word)) {
            throw bad(name, "one of " + String.join(", ", choices));
        }
        return word;
    }

    private int intLimit(String name, int usual) {
        // The JVM makes no array quite as long as an int can count.
        return (int) limit(name, usual, Integer.MAX_VALUE - 8);
    }

    private long limit(String name, long usual, long most) {
        Object value = values.get(name);
        if (value == null) {
            return usual;
        }
        if (value.equals("none")) {
            return most;
        }
        boolean isTime = name.equals("limit.time");
        String wanted = "a positive whole number" + (isTime ? " of milliseconds" : "") + ", or none";
        long number;
        try {
            number = isTime && value instanceof Duration time
                    ? time.plusNanos(999_999).toMillis()
                    : Long.parseLong(value.toString().strip());
        } catch (NumberFormatException | ArithmeticException e) {
            throw bad(name, wanted);
        }
        if (number <= 0) {
            throw bad(name, wanted);
        }
        return Math.min(number, most);
    }

    IllegalArgumentException bad(String name, String wanted) {
        String what = options.get(name).isPresent() ? "option " + name : "system property " + PROPERTY_PREFIX + name;
        return new IllegalArgumentException("the " + what + " is '" + values.get(name) + "', but must be " + wanted);
    }
}
