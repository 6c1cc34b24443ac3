package io.donguri.interop;

/**
 * The parameters of a script's function, by which it suits one functional interface better than another.
 *
 * @param fewest the arguments that it needs
 * @param declared its named parameters
 * @param takesMore whether it has a way to read further arguments
 * @param ignoresMore whether it may be given further arguments that it cannot read
 */
public record Arity(int fewest, int declared, boolean takesMore, boolean ignoresMore) {
    private static final int UNFIT = 1000;

    /** How badly a call with this many arguments suits the function; 0 cannot be bettered. */
    int misfit(int count) {
        if (count <= declared) {
            return declared - count + (count < fewest ? UNFIT : 0);
        }
        return takesMore ? 0 : count - declared + (ignoresMore ? 0 : UNFIT);
    }
}
