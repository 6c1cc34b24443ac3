package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** Kirikiri's {@code Storages}: the parts of file names, and the search for files. */
final class StoragesClass {
    static final ClassDefinition DEFINITION = declare();

    private StoragesClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type =
                ClassDeclaration.namespace("Storages", "The parts of file names, and the search for files");
        type.declare("static extractStoragePath(name: String): String", "Of `\"bg/sky.png\"`, `\"bg/\"`")
                .as((frame, self, args) -> StorageNames.folder(name(args)));
        type.declare("static extractStorageName(name: String): String", "Of `\"bg/sky.png\"`, `\"sky.png\"`")
                .as((frame, self, args) -> StorageNames.file(name(args)));
        type.declare("static extractStorageExt(name: String): String", "Of `\"bg/sky.png\"`, `\".png\"`")
                .as((frame, self, args) -> StorageNames.extension(name(args)));
        type.declare("static chopStorageExt(name: String): String", "Of `\"bg/sky.png\"`, `\"bg/sky\"`")
                .as((frame, self, args) -> StorageNames.withoutExtension(name(args)));
        type.declare("static getFullPath(name: String): String", "The absolute path, without a search")
                .as((frame, self, args) -> Storage.of(frame).fullName(frame.run, name(args)));
        type.declare("static getPlacedPath(name: String): String", "The absolute path that a search finds, or `\"\"`")
                .as((frame, self, args) -> placed(frame, args));
        type.declare("static isExistentStorage(name: String): Integer", "Whether a search finds the file")
                .as((frame, self, args) -> Values.bool(!placed(frame, args).isEmpty()));
        type.declare(
                        "static addAutoPath(folder: String)",
                        "Adds a folder to those that are searched. A folder ends with `/`")
                .as(StoragesClass::addAutoPath);
        type.declare("static removeAutoPath(folder: String)", "Removes a folder from those that are searched")
                .as(StoragesClass::removeAutoPath);
        type.declare("static clearArchiveCache()", "Does nothing").asNothing();
        return type.build();
    }

    private static String name(Object[] args) {
        return Values.toText(args[0]);
    }

    private static String placed(Frame frame, Object[] args) {
        return Storage.of(frame).placedName(frame.run, name(args));
    }

    private static Object addAutoPath(Frame frame, TjsObject self, Object[] args) {
        Storage.of(frame).addAutoPath(frame.run, name(args));
        return Nil.VOID;
    }

    private static Object removeAutoPath(Frame frame, TjsObject self, Object[] args) {
        Storage.of(frame).removeAutoPath(frame.run, name(args));
        return Nil.VOID;
    }
}
