package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.builtInClass;
import static io.donguri.squirrel.library.Arguments.unknown;
import static io.donguri.squirrel.library.Arguments.wrap;

import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.SourceLoader;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.stream.ConsoleInput;
import io.donguri.squirrel.library.stream.ConsoleOutput;
import io.donguri.squirrel.library.stream.FileStream;
import io.donguri.squirrel.library.stream.Stream;
import io.donguri.squirrel.value.BuiltinFunction;
import io.donguri.squirrel.value.ClassObject;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The class {@code file}, the standard streams, and the functions that name a file. */
final class FileLibrary {
    private FileLibrary() {}

    static Object create(Root root, String name) {
        return switch (name) {
            case "file" -> fileClass(root);
            case "stdin" -> wrap(builtInClass(root, "file"), new ConsoleInput());
            case "stdout", "stderr" -> wrap(builtInClass(root, "file"), new ConsoleOutput(name.equals("stderr")));
            case "loadfile" ->
                new BuiltinFunction(name, -2, ".sb", (frame, self, args) -> load(frame, root, name, args[0]));
            case "dofile" ->
                new BuiltinFunction(
                        name,
                        -2,
                        ".sb",
                        (frame, self, args) -> FunctionMethods.call(
                                frame, name, load(frame, root, name, args[0]), new Object[] {self}, true));
            case "writeclosuretofile" ->
                new BuiltinFunction(name, 3, ".sc", (frame, self, args) -> {
                    throw ScriptError.of("writeclosuretofile is not available: Donguri has no bytecode");
                });
            case "remove" ->
                new BuiltinFunction(name, 2, ".s", (frame, self, args) -> {
                    try {
                        Files.delete(entry(frame, name, args[0]));
                        return Nil.NULL;
                    } catch (IOException e) {
                        throw ScriptError.causedBy("remove() failed", e);
                    }
                });
            case "rename" ->
                new BuiltinFunction(name, 3, ".ss", (frame, self, args) -> {
                    try {
                        Files.move(
                                entry(frame, name, args[0]),
                                entry(frame, name, args[1]),
                                StandardCopyOption.REPLACE_EXISTING);
                        return Nil.NULL;
                    } catch (IOException e) {
                        throw ScriptError.causedBy("rename() failed", e);
                    }
                });
            default -> throw unknown(name);
        };
    }

    private static ClassObject fileClass(Root root) {
        Methods methods = new Methods(root.dialect);
        methods.add("constructor", 3, "x", FileLibrary::open);
        methods.add("_typeof", 1, "x", (frame, self, args) -> "file");
        methods.since3("close", 1, "x", (frame, self, args) -> {
            try {
                if (((Instance) self).payload instanceof Stream stream) {
                    stream.close();
                }
                return Nil.NULL;
            } catch (IOException e) {
                throw ScriptError.causedBy("io error", e);
            }
        });
        return methods.defineIn(new ClassObject(builtInClass(root, "stream")), root);
    }

    private static Object open(Frame frame, Object self, Object[] args) {
        if (!(args[0] instanceof String && args[1] instanceof String mode)) {
            throw ScriptError.of("wrong parameter");
        }
        try {
            ((Instance) self).payload = new FileStream(path(frame, "file", args[0]), mode);
            return Nil.NULL;
        } catch (IOException | UnsupportedOperationException e) {
            throw ScriptError.causedBy("cannot open file", e);
        }
    }

    private static Closure load(Frame frame, Root root, String builtIn, Object name) {
        byte[] bytes;
        try {
            bytes = FileAccess.read(frame.run, path(frame, builtIn, name));
        } catch (IOException e) {
            throw ScriptError.causedBy("cannot open the file", e);
        }
        return root.loader.load(
                frame,
                SourceLoader.load((String) name, bytes, frame.realm().settings.encoding()));
    }

    private static Path entry(Frame frame, String builtIn, Object name) throws IOException {
        return FileAccess.resolveEntry(frame.realm().settings, (String) name, builtIn);
    }

    private static Path path(Frame frame, String builtIn, Object name) {
        return FileAccess.resolve(frame.realm().settings, (String) name, builtIn);
    }
}
