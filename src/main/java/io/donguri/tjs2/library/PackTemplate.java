package io.donguri.tjs2.library;

import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.text.Ascii;

/** Steps through the template of {@code pack} or {@code unpack}: letters, each with an optional count or {@code *}. */
final class PackTemplate {
    /** The count that {@code *} stands for. */
    static final int REST = -1;

    /** One directive may set up a charset's decoder. */
    private static final int WORK_PER_DIRECTIVE = 8;

    private final Run run;
    private final String text;
    private int at;
    char letter;
    int count;

    PackTemplate(Run run, Object template) {
        this.run = run;
        text = Arguments.string("a pack template", template);
        // A wrong letter is an error even where the data runs out before it.
        while (advance()) {
            if ("aAbBcCdfhHiIlLnNpPsSvVuwxX@m".indexOf(letter) < 0) {
                throw ScriptError.of("'" + letter + "' is not a letter of a pack template");
            }
        }
        at = 0;
    }

    boolean advance() {
        if (at == text.length()) {
            return false;
        }
        run.work(WORK_PER_DIRECTIVE);
        letter = text.charAt(at++);
        int start = at;
        at = Ascii.endOfDigits(text, start);
        count = at > start ? Ascii.count(text, start, at) : 1;
        if (at == start && text.startsWith("*", at)) {
            at++;
            count = REST;
        }
        return true;
    }

    /** The count, but no more than there is. */
    int countUpTo(long available) {
        return (int) Math.min(count == REST ? Integer.MAX_VALUE : count, available);
    }

    /** The bytes in one number of the current letter. */
    int width() {
        return switch (letter) {
            case 'c', 'C' -> 1;
            case 's', 'S', 'n', 'v' -> 2;
            case 'i', 'I', 'l', 'L', 'N', 'V', 'f' -> 4;
            case 'd' -> 8;
            default -> throw ScriptError.of("the template letter '" + letter + "' is not supported");
        };
    }

    /** Where in a number the byte at this offset belongs. */
    int shiftOfByte(int offset) {
        return 8 * (letter == 'n' || letter == 'N' ? width() - 1 - offset : offset);
    }

    /** The bits in one digit of a bit string or a hex string. */
    int digitBits() {
        return letter == 'b' || letter == 'B' ? 1 : 4;
    }

    /** Where in its byte the digit at this index belongs. Capital letters put the first digit highest. */
    int shiftOfDigit(int index) {
        int bit = (index & 7) * digitBits() % 8;
        return letter == 'B' || letter == 'H' ? 8 - digitBits() - bit : bit;
    }

    int bytesOfDigits(int digits) {
        return (int) (((long) digits * digitBits() + 7) / 8);
    }
}
