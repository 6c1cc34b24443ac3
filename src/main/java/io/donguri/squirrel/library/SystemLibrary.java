package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.integer;
import static io.donguri.squirrel.library.Arguments.text;

import io.donguri.runtime.Permission;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Settings;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.stream.ConsoleOutput;
import io.donguri.squirrel.library.stream.Stream;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Time, the environment and processes. */
final class SystemLibrary {
    private static final long START = System.nanoTime();
    private static final int POLL_MILLIS = 10;
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private SystemLibrary() {}

    static void declare(Declarations globals) {
        globals.declare("time(): integer", "Seconds since 1970").as((frame, self, args) -> globals.profile.wrap(now()));
        globals.declare("clock(): float", "Seconds that have passed since a fixed moment")
                .unchecked()
                .as((frame, self, args) -> globals.profile.round((System.nanoTime() - START) / 1e9));
        globals.declare(
                        "date(time?: number, zone?: number): table",
                        "`{sec, min, hour, day, month, year, wday, yday}`, local or with the zone `'u'` in UTC. `month` and `yday` count from 0")
                .as((frame, self, args) -> date(
                        globals.build,
                        integer(frame, args, 0, globals.profile.wrap(now())),
                        integer(frame, args, 1, 'l') == 'u' ? ZoneOffset.UTC : ZoneId.systemDefault()));
        globals.declare("getenv(name: string): string|null", "An environment variable, or null. Needs `allow=process`")
                .as((frame, self, args) -> {
                    frame.realm().settings.require(Permission.PROCESS, "getenv");
                    String value = System.getenv(text(frame, args[0]));
                    return value == null ? Nil.NULL : globals.profile.toScript(value);
                });
        globals.declare(
                        "system(command: string): integer",
                        "Runs a shell command, and copies its output to the context's writers. Needs `allow=process`")
                .as((frame, self, args) -> {
                    frame.realm().settings.require(Permission.PROCESS, "system");
                    return execute(frame.run, text(frame, args[0]));
                });
    }

    private static long now() {
        return System.currentTimeMillis() / 1000;
    }

    private static Table date(Build build, long seconds, ZoneId zone) {
        ZonedDateTime time;
        try {
            time = Instant.ofEpochSecond(seconds).atZone(zone);
        } catch (DateTimeException e) {
            throw ScriptError.causedBy("crt api failure", e);
        }
        Table date = build.newTable();
        date.put("sec", (long) time.getSecond());
        date.put("min", (long) time.getMinute());
        date.put("hour", (long) time.getHour());
        date.put("day", (long) time.getDayOfMonth());
        date.put("month", time.getMonthValue() - 1L);
        date.put("year", (long) time.getYear());
        date.put("wday", time.getDayOfWeek().getValue() % 7L);
        date.put("yday", time.getDayOfYear() - 1L);
        return date;
    }

    /** Gives what C's {@code system} does. A limit or an interrupt that stops the script ends the command too. */
    private static long execute(Run run, String command) {
        Settings settings = run.realm.settings;
        ProcessBuilder builder = new ProcessBuilder(
                        WINDOWS ? List.of("cmd", "/c", command) : List.of("sh", "-c", command))
                .redirectInput(
                        settings.ownDirectory() == null
                                ? ProcessBuilder.Redirect.INHERIT
                                : ProcessBuilder.Redirect.PIPE);
        Path directory = settings.filesRoot() != null ? settings.filesRoot() : settings.ownDirectory();
        if (directory != null && directory.getFileSystem().equals(FileSystems.getDefault())) {
            builder.directory(directory.toFile());
        }
        try {
            run.flush();
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                relayOutput(run, process);
                return WINDOWS ? process.exitValue() : (long) process.exitValue() << Byte.SIZE;
            } finally {
                process.descendants().forEach(ProcessHandle::destroy);
                process.destroy();
            }
        } catch (IOException e) {
            throw ScriptError.causedBy("system() failed: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ScriptError.interrupted();
        }
    }

    private static void relayOutput(Run run, Process process) throws IOException, InterruptedException {
        Stream out = new ConsoleOutput(false);
        Stream err = new ConsoleOutput(true);
        boolean ended = false;
        while (true) {
            int count = relay(run, process.getInputStream(), out) + relay(run, process.getErrorStream(), err);
            run.poll();
            if (count == 0) {
                if (ended) {
                    return;
                }
                ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    private static int relay(Run run, InputStream from, Stream to) throws IOException {
        byte[] bytes = from.readNBytes(from.available());
        if (bytes.length > 0) {
            to.write(run, bytes, bytes.length);
            to.flush(run);
        }
        return bytes.length;
    }
}
