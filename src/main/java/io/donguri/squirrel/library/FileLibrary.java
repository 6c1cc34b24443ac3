package io.donguri.squirrel.library;

import static io.donguri.squirrel.library.Arguments.builtInClass;
import static io.donguri.squirrel.library.Arguments.text;
import static io.donguri.squirrel.library.Arguments.wrap;
import static io.donguri.squirrel.value.Version.V3_0;

import io.donguri.interop.modules.LoadedFile;
import io.donguri.runtime.FileAccess;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.SourceLoader;
import io.donguri.runtime.value.Nil;
import io.donguri.squirrel.library.stream.ConsoleInput;
import io.donguri.squirrel.library.stream.ConsoleOutput;
import io.donguri.squirrel.library.stream.FileOperations;
import io.donguri.squirrel.library.stream.Stream;
import io.donguri.squirrel.value.Closure;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Root;
import java.io.IOException;
import java.nio.file.Path;

/** The class {@code file}, the standard streams, and the functions that name a file. */
final class FileLibrary {
    private FileLibrary() {}

    static void declare(Declarations globals) {
        globals.declare("class file extends stream", "An open file").withMembers(FileLibrary::declareMethods);
        globals.declare("const stdin: file", "The context's reader, in UTF-8")
                .asValueInRealm(root -> wrap(builtInClass(root, "file"), new ConsoleInput()));
        globals.declare("const stdout: file", "The context's writer, in UTF-8")
                .asValueInRealm(root -> wrap(builtInClass(root, "file"), new ConsoleOutput(false)));
        globals.declare("const stderr: file", "The context's error writer, in UTF-8")
                .asValueInRealm(root -> wrap(builtInClass(root, "file"), new ConsoleOutput(true)));
        globals.declare(
                        "loadfile(path: string, ignored?: bool): function",
                        "Compiles a script. Needs a loader, or `allow=files`")
                .asInRealm(root -> (frame, self, args) -> load(frame, root, "loadfile", args[0]));
        globals.declare(
                        "dofile(path: string, ignored?: bool): any",
                        "Runs a script, with the caller's `this`. Needs a loader, or `allow=files`")
                .asInRealm(root -> (frame, self, args) -> FunctionMethods.call(
                        frame, "dofile", load(frame, root, "dofile", args[0]), new Object[] {self}, true));
        globals.declare("writeclosuretofile(path: string, f: function)", "Always throws, since there is no bytecode")
                .as((frame, self, args) -> {
                    throw ScriptError.of("writeclosuretofile is not available: Donguri has no bytecode");
                });
        globals.declare("remove(path: string)", "Deletes a file. Needs `allow=files`")
                .as(FileLibrary::remove);
        globals.declare("rename(from: string, to: string)", "Moves a file. Needs `allow=files`")
                .as(FileLibrary::rename);
    }

    private static void declareMethods(Declarations methods) {
        methods.declare(
                        "constructor(path: string, mode: string)",
                        "Opens a file. The mode is that of C's `fopen`. Needs `allow=files`")
                .checkedByBody()
                .as(FileLibrary::open);
        methods.declare("_typeof(): string", "Makes `typeof` give `file`").as((frame, self, args) -> "file");
        methods.declare("close()", "Closes the file").since(V3_0).as(FileLibrary::close);
    }

    private static Object remove(Frame frame, Object self, Object[] args) {
        try {
            FileOperations.remove(frame.run, text(frame, args[0]));
            return Nil.NULL;
        } catch (IOException e) {
            throw ScriptError.causedBy("remove() failed", e);
        }
    }

    private static Object rename(Frame frame, Object self, Object[] args) {
        try {
            FileOperations.rename(frame.run, text(frame, args[0]), text(frame, args[1]));
            return Nil.NULL;
        } catch (IOException | UnsupportedOperationException e) {
            throw ScriptError.causedBy("rename() failed", e);
        }
    }

    private static Object close(Frame frame, Object self, Object[] args) {
        try {
            if (((Instance) self).payload instanceof Stream stream) {
                stream.close();
            }
            return Nil.NULL;
        } catch (IOException e) {
            frame.run.poll(); // An interrupt fails a wait on a pipe, and is no error for the script to catch.
            throw ScriptError.causedBy("io error", e);
        }
    }

    private static Object open(Frame frame, Object self, Object[] args) {
        if (!(args[0] instanceof String name && args[1] instanceof String mode)) {
            throw ScriptError.of("wrong parameter");
        }
        try {
            ((Instance) self).payload = FileOperations.open(frame.run, text(frame, name), mode);
            return Nil.NULL;
        } catch (IOException | UnsupportedOperationException e) {
            throw ScriptError.causedBy("cannot open file", e);
        }
    }

    private static Closure load(Frame frame, Root root, String builtIn, Object name) {
        LoadedFile loaded = LoadedFile.find(frame, text(frame, name));
        if (loaded != null) {
            Source source = SourceLoader.load(loaded.name, loaded.bytes, loaded.encoding(frame));
            return (Closure)
                    loaded.compile(frame, source, "loadfile", placed -> root.loader.compileLoadable(frame, placed))
                            .run(frame, root);
        }
        Path file;
        byte[] bytes;
        try {
            file = FileAccess.resolve(frame.realm().settings, text(frame, name), builtIn);
            bytes = FileAccess.read(frame.run, file);
        } catch (IOException e) {
            throw ScriptError.causedBy("cannot open the file", e);
        }
        return root.loader.load(
                frame,
                SourceLoader.load(
                                text(frame, name),
                                bytes,
                                frame.realm().settings.encodings().of(file))
                        .readFrom(file));
    }
}
