package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a script probably meant. */
final class Spelling {
    private static final int LONGEST_NAME = 64;

    private Spelling() {}

    static @Nullable String suggest(Frame frame, ScriptError error) {
        ScriptError.MissingName missing = error.missingName();
        if (missing == null || missing.name().length() > LONGEST_NAME) {
            return null;
        }
        return closest(missing.name(), candidates(frame, missing.holder(), error.origin));
    }

    /** What to add to the message that Java gets. */
    static String hint(ScriptError error, @Nullable String suggestion) {
        ScriptError.MissingName missing = error.missingName();
        if (missing != null && Conversions.isHostObject(missing.holder())) {
            Class<?> type = missing.holder().getClass();
            if (!JavaClass.isAccessible(type)
                    && !type.isSynthetic()
                    && type.getClassLoader() != null
                    && !(missing.holder() instanceof View)) {
                return " (" + type.getName() + " is not public, so scripts see only its public supertypes)";
            }
        }
        return suggestion == null ? "" : " (did you mean '" + suggestion + "'?)";
    }

    private static List<Object> candidates(Frame frame, Object holder, @Nullable Frame origin) {
        HostRealm realm = HostRealm.of(frame);
        List<Object> names = new ArrayList<>(
                Conversions.isHostObject(holder)
                        ? JavaClasses.of(holder.getClass()).instanceMembers().names()
                        : realm.embedding.guest.visibleNames(frame, holder));
        if (holder == realm.root || (origin != null && holder == origin.self)) {
            // A bare name may mean a global. The host's own Bindings are left out: listing them may have effects.
            names.addAll(realm.root.slotKeys());
            names.addAll(realm.language.builtinNames());
        }
        return names;
    }

    static @Nullable String closest(String name, List<Object> candidates) {
        String wanted = name.toLowerCase(Locale.ROOT);
        String best = null;
        int bestDistance = Math.min(3, name.length() / 3) + 1;
        for (Object candidate : candidates) {
            if (candidate instanceof String other
                    && !other.equals(name)
                    && Math.abs(other.length() - name.length()) < bestDistance) {
                int distance = distance(wanted, other.toLowerCase(Locale.ROOT));
                if (distance < bestDistance) {
                    best = other;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one text into the other. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
