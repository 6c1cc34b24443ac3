package io.donguri.kirikiri;

import io.donguri.kirikiri.classes.OwnScripts;
import io.donguri.tjs2.value.Dictionary;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Kirikiri's global constants, from {@code constants.txt}. */
final class Constants {
    static final Map<String, Long> BY_NAME = read();

    static final String LAYER_TYPES = "imageTagLayerType";

    /** The modes that a picture's tags or the {@code image} tag may name, each with its type of layer. */
    private static final String MODES =
            "opaque=Opaque rect=Opaque alpha=Alpha transparent=Alpha addalpha=AddAlpha add=Additive"
                    + " sub=Subtractive mul=Multiplicative dodge=Dodge darken=Darken lighten=Lighten screen=Screen"
                    + " psnormal=PsNormal psadd=PsAdditive pssub=PsSubtractive psmul=PsMultiplicative psscreen=PsScreen"
                    + " psoverlay=PsOverlay pshlight=PsHardLight psslight=PsSoftLight psdodge=PsColorDodge"
                    + " psdodge5=PsColorDodge5 psburn=PsColorBurn pslighten=PsLighten psdarken=PsDarken"
                    + " psdiff=PsDifference psdiff5=PsDifference5 psexcl=PsExclusion";

    private Constants() {}

    static Object newLayerTypes() {
        Dictionary types = new Dictionary();
        for (String mode : MODES.split(" ", -1)) {
            Dictionary entry = new Dictionary();
            entry.define("type", Objects.requireNonNull(BY_NAME.get("lt" + mode.substring(mode.indexOf('=') + 1))));
            types.define(mode.substring(0, mode.indexOf('=')), entry.asThis());
        }
        return types.asThis();
    }

    private static Map<String, Long> read() {
        Map<String, Long> constants = new LinkedHashMap<>();
        for (String line : OwnScripts.named("constants.txt")
                .text()
                .lines()
                .filter(line -> !line.startsWith("#") && !line.isBlank())
                .toList()) {
            String[] words = line.split(" +", -1);
            long value = 0;
            for (int i = 1; i < words.length; i++) {
                String[] parts = words[i].split("=", -1);
                value = parts.length > 1 ? Long.decode(parts[1]) : value;
                constants.put(words[0] + parts[0], value++);
            }
        }
        return constants;
    }
}
