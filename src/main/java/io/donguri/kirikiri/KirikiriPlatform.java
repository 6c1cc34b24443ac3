package io.donguri.kirikiri;

import io.donguri.kirikiri.classes.EventClasses;
import io.donguri.kirikiri.classes.FileClasses;
import io.donguri.kirikiri.classes.LayerClass;
import io.donguri.kirikiri.classes.MenuItemClass;
import io.donguri.kirikiri.classes.PictureClasses;
import io.donguri.kirikiri.classes.PlayerClasses;
import io.donguri.kirikiri.classes.PluginsClass;
import io.donguri.kirikiri.classes.SystemClasses;
import io.donguri.kirikiri.classes.WindowClass;
import io.donguri.kirikiri.kag.KagParserClass;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.runtime.Declaration;
import io.donguri.runtime.Realm;
import io.donguri.tjs2.Tjs2Guest;
import io.donguri.tjs2.Tjs2Language;
import io.donguri.tjs2.library.Platform;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.value.BuiltinClass;
import io.donguri.tjs2.value.ClassDefinition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Kirikiri's globals. Each is made when a script first names it. */
public final class KirikiriPlatform implements Platform {
    public static final Tjs2Guest GUEST = new Tjs2Guest(new Tjs2Language(new KirikiriPlatform()));

    private static final Map<String, Supplier<ClassDefinition>> CLASSES = Map.ofEntries(
            Map.entry("System", () -> SystemClasses.SYSTEM),
            Map.entry("Debug", () -> SystemClasses.DEBUG),
            Map.entry("Math", () -> SystemClasses.MATH),
            Map.entry("Clipboard", () -> SystemClasses.CLIPBOARD),
            Map.entry("Pad", () -> SystemClasses.PAD),
            Map.entry("Storages", () -> FileClasses.STORAGES),
            Map.entry("Scripts", () -> FileClasses.SCRIPTS),
            Map.entry("Plugins", () -> PluginsClass.DEFINITION),
            Map.entry("KAGParser", () -> KagParserClass.DEFINITION),
            Map.entry("Timer", () -> EventClasses.TIMER),
            Map.entry("AsyncTrigger", () -> EventClasses.ASYNC_TRIGGER),
            Map.entry("Window", () -> WindowClass.DEFINITION),
            Map.entry("Layer", () -> LayerClass.DEFINITION),
            Map.entry("Font", () -> LayerClass.FONT),
            Map.entry("Bitmap", () -> PictureClasses.BITMAP),
            Map.entry("Rect", () -> PictureClasses.RECT),
            Map.entry("ImageFunction", () -> PictureClasses.IMAGE_FUNCTION),
            Map.entry("MenuItem", () -> MenuItemClass.DEFINITION),
            Map.entry("WaveSoundBuffer", () -> PlayerClasses.WAVE),
            Map.entry("MIDISoundBuffer", () -> PlayerClasses.MIDI),
            Map.entry("CDDASoundBuffer", () -> PlayerClasses.CDDA),
            Map.entry("VideoOverlay", () -> PlayerClasses.VIDEO),
            Map.entry("Kirikiri", () -> KirikiriClass.DEFINITION));

    private KirikiriPlatform() {}

    @Override
    public @Nullable Object newGlobal(Realm realm, String name) {
        if (name.equals(Constants.LAYER_TYPES)) {
            realm.markState();
            return Constants.newLayerTypes();
        }
        Supplier<ClassDefinition> definition = CLASSES.get(name);
        return definition != null ? new BuiltinClass(definition.get(), realm) : Constants.BY_NAME.get(name);
    }

    @Override
    public Collection<String> globalNames() {
        return Stream.of(new TreeSet<>(CLASSES.keySet()), Constants.BY_NAME.keySet(), Set.of(Constants.LAYER_TYPES))
                .flatMap(Set::stream)
                .toList();
    }

    @Override
    public List<Declaration> declarations() {
        List<Declaration> all = new ArrayList<>();
        new TreeMap<>(CLASSES).values().forEach(definition -> all.addAll(definition.get().declarations));
        Constants.BY_NAME.forEach((name, value) ->
                all.add(Declaration.parse("constants", "", "const " + name + ": Integer", "Is " + value)));
        all.add(Declaration.parse(
                "constants",
                "",
                "const " + Constants.LAYER_TYPES + ": Dictionary",
                "The type of layer for each mode of a picture"));
        return all;
    }

    @Override
    public Storage newStorage() {
        return new GameStorage();
    }
}
