package io.donguri.kirikiri.classes;

import io.donguri.tjs2.library.storage.StorageNames;

import io.donguri.runtime.Frame;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.kirikiri.clock.Journal;
import java.util.List;
import io.donguri.runtime.value.Nil;
import org.jspecify.annotations.Nullable;

/** Finds pictures and sounds. One that is missing is noted and does not stop the game, since nothing is shown anyway. */
final class Media {
    private static final List<String> PICTURES = List.of(".png", ".jpg", ".tlg", ".bmp", ".jpeg", ".tlg5", ".tlg6", ".jxr", ".jif", ".dib", ".eri");

    private Media() {}

    /** Null if it is missing, or of no known form. */
    static @Nullable PictureSize pictureSize(Frame frame, String name) {
        GameStorage storage = GameStorage.of(frame);
        for (String extension : StorageNames.extension(name).isEmpty() ? PICTURES : List.of("")) {
            String placed = storage.placedName(frame.run, name + extension);
            if (!placed.isEmpty()) {
                Kept known = HostClass.statics(frame);
                if (known.get(placed, Nil.VOID) instanceof PictureSize size && placed.indexOf('>') >= 0) {
                    return size;
                }
                PictureSize size = PictureSize.of(storage.bytesOf(frame.run, placed));
                known.set(placed, size == null ? Nil.VOID : size);
                return size;
            }
        }
        Journal.of(frame).notice("the picture '" + name + "' is missing");
        return null;
    }

    static void lookFor(Frame frame, String kind, String name) {
        if (GameStorage.of(frame).placedName(frame.run, name.replaceFirst("\\?.*", "")).isEmpty()) {
            Journal.of(frame).notice("the " + kind + " '" + name + "' is missing");
        }
    }
}
