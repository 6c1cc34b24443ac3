package io.donguri.cli;

import io.donguri.api.Options;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The flags that choose and set up an engine. They may stand before or after the name of a subcommand. */
final class EngineFlags {
    private record Flag(String option, String label, String description) {
        /** The first is the one that the help shows. */
        List<String> spellings() {
            return option.contains(".") ? List.of(flagOf(option), "--" + option) : List.of(flagOf(option));
        }
    }

    private static final String DEBUG_WAIT = "debug.wait";

    private static final List<Flag> FLAGS = List.of(
            new Flag("allow", "LIST", "What scripts may use: none, all (default), or any of files, process, classes."),
            new Flag("files.root", "DIR", "The directory that scripts' paths resolve against and cannot leave."),
            new Flag(
                    "modules",
                    "PLACES",
                    "Folders and zips for require, with commas between. Default: beside the script."),
            new Flag(
                    "encoding",
                    "CHARSET",
                    "Of files without a byte-order mark. Default: UTF-8. Shift_JIS is windows-31j."),
            new Flag("lifetimes", "MODE", "When Squirrel's objects end: collected (default) or exact."),
            new Flag("decimals", "MODE", "Arithmetic on Java's big numbers: native (default) or exact."),
            new Flag("booleans", "MODE", "What TJS2's truths are to Java: native (default; 1 and 0) or java."),
            new Flag("freeze", "MODE", "Which code is specialized for the JIT: hot (default), never or always."),
            new Flag(
                    "target",
                    "HOST",
                    "Squirrel as a host has it: openttd, portal2, simutrans, tf2, l4d2, battle-brothers or imp. The next six win over it. For TJS2: kirikiri."),
            new Flag("integers", "BITS", "Squirrel's integers: 64 (default) or 32."),
            new Flag("floats", "BITS", "Squirrel's floats: 64 (default) or 32."),
            new Flag("strings", "KIND", "Squirrel's strings: utf16 (default) or bytes."),
            new Flag("tables", "ORDER", "The order of Squirrel's tables: insertion (default) or hashed."),
            new Flag("version", "N", "Squirrel's release: 3.2 (default), 3.1 or 3.0. --version N means the same."),
            new Flag("syntax", "MODE", "lenient (default), or strict to refuse what Squirrel's own compiler does."),
            new Flag("limit.time", "MS", "Milliseconds for each script."),
            new Flag("limit.steps", "N", "Calls plus loop passes for each script."),
            new Flag("limit.allocation", "BYTES", "Bytes allocated by each script."),
            new Flag("limit.memory", "BYTES", "Bytes that the scripts keep alive."),
            new Flag("limit.depth", "N", "Script calls in progress."),
            new Flag("limit.reentry", "N", "Calls in progress through built-ins, metamethods and Java."),
            new Flag("limit.nesting", "N", "Nesting of source text and of data."),
            new Flag("limit.size", "N", "Elements in one string, array, table or blob."),
            new Flag("debug", "PORT", "Let an editor attach to this port on the loopback address."),
            new Flag(DEBUG_WAIT, "true", "Hold the scripts until an editor has attached. The value may be left out."),
            new Flag("debug.token", "TEXT", "What the editor must give. Default: a random one, which is shown."),
            new Flag("coverage", "FILE", "Write which lines, functions and branches ran, as lcov, and show a table."),
            new Flag(
                    "coverage.include", "PATHS", "What counts even if it never loads. Default: the working directory."),
            new Flag("coverage.exclude", "PATHS", "Scripts and folders that do not count, with commas between."),
            new Flag("profile", "FILE", "Write where the time went, for speedscope, and show a table."));

    @Option(
            names = {"-l", "--lang"},
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "One of ${COMPLETION-CANDIDATES}. Default: by extension (.nut, .nut2, .tjs), else squirrel.")
    @Nullable
    ScriptLanguage language;

    @Option(
            names = "--sandbox",
            scope = ScopeType.INHERIT,
            description = "Deny files, processes and Java classes, except as --allow says.")
    boolean sandbox;

    static String flagOf(String option) {
        return option.equals("version") ? "--squirrel-version" : "--" + option.replace('.', '-');
    }

    /**
     * {@code --version} alone shows Donguri's version. With a number, it is the option of that name. {@code
     * --debug-wait} alone means true.
     */
    static List<String> spelledOut(List<String> arguments) {
        List<String> spelled = new ArrayList<>(arguments);
        for (int i = 0; i < spelled.size(); i++) {
            String pair = spelled.get(i) + (i + 1 < spelled.size() ? " " + spelled.get(i + 1) : "");
            if (pair.startsWith("--version=") || pair.matches("--version [0-9][0-9.]*")) {
                spelled.set(i, spelled.get(i).replace("--version", flagOf("version")));
            } else if (isDebugWait(spelled.get(i)) && !pair.matches("\\S+ (true|false)")) {
                spelled.set(i, spelled.get(i) + "=true");
            }
        }
        return spelled;
    }

    static void addOptionFlags(CommandSpec command) {
        for (Flag flag : FLAGS) {
            for (String name : flag.spellings()) {
                command.addOption(option(name, flag)
                        .hidden(!name.equals(flagOf(flag.option)))
                        .build());
            }
        }
    }

    private static OptionSpec.Builder option(String name, Flag flag) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(flag.label)
                .description(flag.description)
                .scopeType(ScopeType.INHERIT);
    }

    private static boolean isDebugWait(String name) {
        return name.equals(flagOf(DEBUG_WAIT)) || name.equals("--" + DEBUG_WAIT);
    }

    /** Whether it sets an option to the word that follows. */
    static boolean setsOption(String name) {
        for (Flag flag : FLAGS) {
            if (flag.spellings().contains(name)) {
                return !isDebugWait(name);
            }
        }
        return false;
    }

    Flags read(CommandSpec command) {
        Map<String, String> values = new HashMap<>();
        for (OptionSpec option : command.options()) {
            if (option.getValue() instanceof String value) {
                values.put(option.longestName(), value);
            }
        }
        return read(values);
    }

    /** @param values that of each flag, under its spelling */
    Flags read(Map<String, String> values) {
        Options options = sandbox ? Options.none().with("allow", "none") : Options.none();
        for (Flag flag : FLAGS) {
            for (String name : flag.spellings()) {
                String value = values.get(name);
                if (value != null) {
                    options = options.with(flag.option, value);
                }
            }
        }
        return new Flags(language, options, sandbox);
    }
}
