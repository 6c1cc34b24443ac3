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
    static final ClassDefinition DEFINITION = Builtins.namespace("Storages")
            .staticMethod("extractStoragePath", 1, (frame, self, args) -> StorageNames.folder(name(args)))
            .staticMethod("extractStorageName", 1, (frame, self, args) -> StorageNames.file(name(args)))
            .staticMethod("extractStorageExt", 1, (frame, self, args) -> StorageNames.extension(name(args)))
            .staticMethod("chopStorageExt", 1, (frame, self, args) -> StorageNames.withoutExtension(name(args)))
            .staticMethod("getFullPath", 1, (frame, self, args) -> Storage.fullName(frame.run, name(args)))
            .staticMethod("getPlacedPath", 1, (frame, self, args) -> placed(frame, args))
            .staticMethod(
                    "isExistentStorage",
                    1,
                    (frame, self, args) -> Values.bool(!placed(frame, args).isEmpty()))
            .staticMethod("addAutoPath", 1, StoragesClass::addAutoPath)
            .staticMethod("removeAutoPath", 1, StoragesClass::removeAutoPath)
            .staticMethod("clearArchiveCache", 0, Builtins::doNothing)
            .build();

    private StoragesClass() {}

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
        Storage.of(frame).removeAutoPath(name(args));
        return Nil.VOID;
    }
}
