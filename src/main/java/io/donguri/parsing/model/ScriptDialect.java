package io.donguri.parsing.model;

import java.util.List;

/** The facts in which the dialects differ for a tool. */
public enum ScriptDialect {
    SQUIRREL,
    SQUIRREL2,
    TJS2;

    private static final String SHARED_WORDS = "break case catch class const continue default delete do else extends"
            + " false for function if instanceof null return switch this throw true try typeof while";
    private static final String SQUIRREL_WORDS = " clone constructor enum foreach in local resume static yield";

    public boolean isSquirrel() {
        return this != TJS2;
    }

    /** Whether a function sees the variables around it. */
    public boolean hasClosures() {
        return this == SQUIRREL;
    }

    /** The words that cannot name a variable. */
    public List<String> keywords() {
        String own = switch (this) {
            case SQUIRREL -> SQUIRREL_WORDS + " base rawcall __FILE__ __LINE__";
            case SQUIRREL2 -> SQUIRREL_WORDS + " delegate parent vargc vargv";
            case TJS2 ->
                " debugger getter global incontextof Infinity int invalidate isvalid NaN new octet property real"
                        + " setter string super var void with enum export finally goto import in private"
                        + " protected public static synchronized";
        };
        return List.of((SHARED_WORDS + own).split(" "));
    }

    /** Whether a name may hold this char. TJS2 takes everything beyond Latin-1 for a letter. */
    public boolean isNamePart(char c) {
        return c < 0x80 ? Character.isLetterOrDigit(c) || c == '_' : this == TJS2 && c >= 0x100 && c != 0xFFFF;
    }

    public boolean isName(String text) {
        return !text.isEmpty()
                && !(text.charAt(0) >= '0' && text.charAt(0) <= '9')
                && text.chars().allMatch(c -> isNamePart((char) c))
                && !keywords().contains(text);
    }
}
