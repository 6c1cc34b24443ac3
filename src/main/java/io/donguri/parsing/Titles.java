package io.donguri.parsing;

import io.donguri.runtime.Source;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What tools call a function that has no name of its own. Scripts never see these. */
public final class Titles {
    private static final String ANONYMOUS = "(anonymous)";
    private static final int LONGEST = 120;

    /** {@code name =}, {@code a.b <-}, {@code class Name}, or the key of an entry in a literal. */
    private static final Pattern BEFORE = Pattern.compile(
            "(?:(?<![\\w.])([\\w.]+)\\s*(?:=|<-)|\\bclass\\s+(?:::)?([\\w.]+)|[\\[{,]\\s*\"?(\\w+)\"?\\s*(?::|=>))\\s*\\z",
            Pattern.UNICODE_CHARACTER_CLASS);

    private Titles() {}

    /** The name that the text gives to the function, class or table that begins at the position. */
    public static @Nullable String givenAt(Source source, int position) {
        Matcher before = BEFORE.matcher(source.text()).region(Math.max(0, position - LONGEST), position);
        boolean isFound = before.find();
        for (int group = 1; isFound && group <= before.groupCount(); group++) {
            String name = before.group(group);
            if (name != null) {
                return name.replaceFirst("^(this|global)?\\.", "");
            }
        }
        return null;
    }

    public static String of(@Nullable String holder, @Nullable String name) {
        return name == null ? ANONYMOUS : holder == null ? name : holder + "." + name;
    }
}
