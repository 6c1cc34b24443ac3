package io.donguri.tjs2.library.date;

/** The words of a date string, in lower case. An abbreviation may come with its full stop. */
final class DateWords {
    static final int NONE = Integer.MIN_VALUE;

    private DateWords() {}

    /** The month from 0, or {@link #NONE}. */
    static int month(String word) {
        return switch (word) {
            case "jan", "jan.", "january" -> 0;
            case "feb", "feb.", "february" -> 1;
            case "mar", "mar.", "march" -> 2;
            case "apr", "apr.", "april" -> 3;
            case "may" -> 4;
            case "ju", "ju.", "jun", "jun.", "june" -> 5;
            case "jul", "jul.", "july" -> 6;
            case "aug", "aug.", "august" -> 7;
            case "sep", "sep.", "sept", "sept.", "september" -> 8;
            case "oct", "oct.", "october" -> 9;
            case "nov", "nov.", "november" -> 10;
            case "dec", "dec.", "december" -> 11;
            default -> NONE;
        };
    }

    static boolean isWeekday(String word) {
        return switch (word) {
            case "sun", "mon", "tue", "tues", "wed", "thu", "thurs", "fri", "sat" -> true;
            case "sun.", "mon.", "tue.", "tues.", "wed.", "thu.", "thurs.", "fri.", "sat." -> true;
            case "sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday" -> true;
            default -> false;
        };
    }

    /** How far a named zone is ahead of UTC, written as hhmm, or {@link #NONE}. */
    static int zone(String word) {
        return switch (word) {
            case "idlw", "m" -> -1200;
            case "nt" -> -1100;
            case "ahst", "cat" -> -1000;
            case "hdt" -> -900;
            case "pst", "ydt" -> -800;
            case "mst", "pdt" -> -700;
            case "cst", "mdt" -> -600;
            case "cdt", "est" -> -500;
            case "ast", "edt" -> -400;
            case "nft", "nst" -> -330;
            case "adt" -> -300;
            case "ndt" -> -230;
            case "a", "wat" -> -100;
            case "gmt", "ut", "utc", "wet", "z" -> 0;
            case "bst", "cet", "dnt", "fst", "met", "mewt", "mez", "n", "nor", "set", "swt", "wetdst" -> 100;
            case "cetdst", "eet", "fwt", "ist", "mest", "metdst", "sst" -> 200;
            case "bt", "eetdst" -> 300;
            case "it" -> 330;
            case "wast" -> 700;
            case "jt" -> 730;
            case "awst", "cct", "wadt", "wst" -> 800;
            case "mt" -> 830;
            case "awsst", "jst", "kst", "wdt" -> 900;
            case "acst", "cast", "sast" -> 930;
            case "aest", "east", "gst", "ligt" -> 1000;
            case "acsst", "cadt", "sadt" -> 1030;
            case "aesst" -> 1100;
            case "idle", "nzst", "nzt", "y" -> 1200;
            case "nzdt" -> 1300;
            default -> NONE;
        };
    }
}
