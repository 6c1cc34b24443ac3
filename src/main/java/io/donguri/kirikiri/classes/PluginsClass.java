package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.Journal;
import io.donguri.runtime.Frame;
import io.donguri.runtime.text.Ascii;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Values;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** {@code Plugins}. A plug-in is a program for Windows, so a few are written anew, and the rest are only named. */
public final class PluginsClass {
    public static final ClassDefinition DEFINITION = declare();

    /** These are always there, or only add a format or an effect, and so nothing that a script could call. */
    private static final Set<String> NEEDLESS = Set.of(
            "kagparser",
            "menu",
            "extrans",
            "extnagano",
            "wuvorbis",
            "wuopus",
            "wuflac",
            "wump3",
            "wutcwf",
            "krmovie",
            "krflash",
            "kropus");

    /** Each has a script of its name among the resources. */
    private static final Set<String> WRITTEN =
            Set.of("csvparser", "fstat", "scriptsex", "layereximage", "layerexraster", "layerexbtoa", "shrinkcopy");

    private static final class Linked {
        final Map<String, String> byKey = new LinkedHashMap<>();
        final Set<String> stubbed = new HashSet<>();
        final Set<String> missing = new HashSet<>();
    }

    private PluginsClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = ClassDeclaration.namespace("Plugins", "Loads what stands in for a plug-in");
        type.declare("static link(name: String)", "Notes one that is missing, and goes on")
                .asAction((frame, self, args) -> link(frame, Arguments.text(args, 0)));
        type.declare("static unlink(name: String): Integer", "Only takes it off the list")
                .as((frame, self, args) ->
                        Values.bool(linked(frame).byKey.remove(keyOf(Arguments.text(args, 0))) != null));
        type.declare("static getList(): Array", "Those that have been linked")
                .as((frame, self, args) -> HostClass.arrayOf(frame, linked(frame).byKey.values().stream()));
        return type.build();
    }

    /** A script has defined what the plug-in would. */
    public static void markStubbed(Frame frame, String name) {
        linked(frame).stubbed.add(keyOf(name));
    }

    private static void link(Frame frame, String name) {
        String key = keyOf(name);
        if (linked(frame).byKey.putIfAbsent(key, name) != null
                || linked(frame).stubbed.contains(key)) {
            return;
        } else if (WRITTEN.contains(key)) {
            Global.of(frame).execute(frame, OwnScripts.named("plugins/" + key + ".tjs"), false, null);
        } else if (!NEEDLESS.contains(key)) {
            noteMissing(frame, name);
        }
    }

    /** Whether it is the file of a plug-in for which nothing stands in. That is noted too. */
    static boolean isUnusable(Frame frame, String name) {
        String key = keyOf(name);
        boolean isUnusable = StorageNames.extension(name).equalsIgnoreCase(".dll")
                && !(NEEDLESS.contains(key)
                        || WRITTEN.contains(key)
                        || linked(frame).stubbed.contains(key));
        if (isUnusable) {
            noteMissing(frame, name);
        }
        return isUnusable;
    }

    private static void noteMissing(Frame frame, String name) {
        if (linked(frame).missing.add(keyOf(name))) {
            Journal.of(frame)
                    .notice("the plug-in " + StorageNames.file(name)
                            + " is missing; a stub can define what the game needs of it");
        }
    }

    private static String keyOf(String name) {
        return Ascii.lowerCase(StorageNames.withoutExtension(StorageNames.file(name)));
    }

    private static Linked linked(Frame frame) {
        return Global.of(frame).service(Linked.class, Linked::new);
    }
}
