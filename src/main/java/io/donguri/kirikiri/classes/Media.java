package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.runtime.Frame;
import io.donguri.tjs2.library.storage.Mode;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.value.Global;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds pictures and sounds. One that is missing is noted and does not stop the game, since nothing is shown anyway. */
final class Media {
    private static final List<String> PICTURES =
            List.of(".png", ".jpg", ".tlg", ".bmp", ".jpeg", ".tlg5", ".tlg6", ".jxr", ".jif", ".dib", ".eri");

    private static final int MOST_KEPT = 10_000;

    /** KAGEX loads every button's picture again whenever it enables or disables its menus. */
    private final Map<String, Optional<PictureSize>> sizes = new HashMap<>();

    private long edition;

    /** Null if it is missing, or of no known form. */
    static @Nullable PictureSize pictureSize(Frame frame, String name) {
        Media media = Global.of(frame).service(Media.class, Media::new);
        long edition = GameStorage.of(frame).edition();
        if (media.edition != edition || media.sizes.size() > MOST_KEPT) {
            media.sizes.clear();
            media.edition = edition;
        }
        return media.sizes
                .computeIfAbsent(name, unknown -> Optional.ofNullable(readSize(frame, name)))
                .orElse(null);
    }

    private static @Nullable PictureSize readSize(Frame frame, String name) {
        GameStorage storage = GameStorage.of(frame);
        for (String extension : StorageNames.extension(name).isEmpty() ? PICTURES : List.of("")) {
            String placed = storage.placedName(frame.run, name + extension);
            if (!placed.isEmpty()) {
                return PictureSize.of(storage.bytesOf(frame.run, placed));
            }
        }
        Journal.of(frame).notice("the picture '" + name + "' is missing");
        return null;
    }

    static void saveBlank(Frame frame, String name, String form, PictureSize size) {
        int bits = form.equals("bmp8") ? 8 : form.equals("bmp24") ? 24 : 32;
        GameStorage.of(frame).write(frame.run, name, new Mode(""), size.blankBitmap(frame.run, bits));
    }

    static void lookFor(Frame frame, String kind, String name) {
        if (!name.isEmpty()
                && GameStorage.of(frame)
                        .placedName(frame.run, name.replaceFirst("\\?.*", ""))
                        .isEmpty()) {
            Journal.of(frame).notice("the " + kind + " '" + name + "' is missing");
        }
    }
}
