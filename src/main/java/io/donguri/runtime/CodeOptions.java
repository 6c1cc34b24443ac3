package io.donguri.runtime;

import java.util.List;

/**
 * All the options that compiled code depends on. A compiler is given these and sees no other setting, which {@code
 * ArchitectureTest} holds, and whatever keeps compiled code compares them. So an option that changes lowering has to be
 * a component here, and then cannot be given stale code.
 *
 * <p>What a script itself defines for later scripts, Squirrel's constants and TJS2's preprocessor variables, is no
 * option. Compiled code logs the ones that it read, and checks them before each run.
 *
 * @param nesting {@code limit.nesting}
 * @param size {@code limit.size}, which holds for what TJS2 computes from literals as it compiles
 * @param weighsLocals whether {@code limit.memory} is set, so that frozen loops must be able to hand their locals over
 * @param javaBooleans {@code booleans=java}: TJS2's truths are values that reach Java as {@code Boolean}s
 * @param lineEvents whether code tells Squirrel's debug hook of each line, as after {@code enabledebuginfo}
 * @param instruments the tools whose probes go into the code, compared by identity
 */
public record CodeOptions(
        FreezeMode freeze,
        int nesting,
        int size,
        boolean weighsLocals,
        boolean exactLifetimes,
        boolean javaBooleans,
        boolean lineEvents,
        Profile profile,
        List<Instrument> instruments) {
    public static final CodeOptions DEFAULT = new CodeOptions(
            FreezeMode.HOT,
            Limits.DEFAULT.nesting(),
            Limits.DEFAULT.size(),
            false,
            false,
            false,
            false,
            Profile.DEFAULT,
            List.of());

    /** As {@code equals}, whose first call costs a cold JVM tens of milliseconds. Most realms share one instance. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isSameAs(CodeOptions other) {
        return this == other || equals(other);
    }

    CodeOptions within(Limits limits) {
        return new CodeOptions(
                freeze,
                limits.nesting(),
                limits.size(),
                limits.memory() != Limits.NONE,
                exactLifetimes,
                javaBooleans,
                lineEvents,
                profile,
                instruments);
    }

    public CodeOptions withLineEvents(boolean enabled) {
        return new CodeOptions(
                freeze, nesting, size, weighsLocals, exactLifetimes, javaBooleans, enabled, profile, instruments);
    }

    public CodeOptions withInstruments(List<Instrument> others) {
        return new CodeOptions(
                freeze, nesting, size, weighsLocals, exactLifetimes, javaBooleans, lineEvents, profile, others);
    }

    /** For the text that a debugger evaluates, which is no part of any script. */
    public CodeOptions unwatched() {
        return withInstruments(List.of());
    }

    /** Whether an instrument {@linkplain Instrument#showsLocals shows locals}. */
    public boolean showsLocals() {
        for (int i = 0; i < instruments.size(); i++) {
            if (instruments.get(i).showsLocals()) {
                return true;
            }
        }
        return false;
    }
}
