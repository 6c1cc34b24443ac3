package io.donguri.squirrel.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Pure;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.tree.Body;
import io.donguri.tree.Routine;
import io.donguri.tree.ScriptCallee;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A script function with what it captured. */
public final class Closure extends ScriptObject implements ScriptCallee {
    public final FunctionCode code;

    /** A copy of each captured variable, or its {@link Cell}. */
    public final Object[] captured;

    /** The values of the last parameters when they are not passed. */
    public final Object[] defaults;

    /** The number of arguments with which a call needs no preparation, or -1 if it always needs some. */
    public final int plainArity;

    public final Root home;

    /** What {@code base} means here. */
    public final Object base;

    /** Where {@code ::name} and unknown names are looked up. */
    public Table root;

    /** What replaces {@code this}; a {@link WeakRef} with {@code lifetimes=exact}. */
    private final @Nullable Object environment;

    public Closure(FunctionCode code, Root home, Object[] captured, Object[] defaults) {
        this(code, home, home.current(), captured, defaults, Nil.NULL, null);
    }

    private Closure(
            FunctionCode code,
            Root home,
            Table root,
            Object[] captured,
            Object[] defaults,
            Object base,
            @Nullable Object environment) {
        this.code = code;
        this.home = home;
        this.root = root;
        this.captured = captured;
        this.defaults = defaults;
        this.base = base;
        this.environment = environment;
        boolean plain = environment == null && !code.outline.varargs() && !code.outline.generator();
        this.plainArity = plain ? code.tree.parameterCount() : -1;
    }

    /** What {@code bindenv} gives. */
    public Closure withEnvironment(Object value) {
        Object held = home.realm.lifetimes != null ? WeakRef.to(value) : value;
        return new Closure(code, home, root, captured, defaults, base, held);
    }

    Closure withBase(ClassObject newBase) {
        return new Closure(code, home, root, captured, defaults, newBase, environment);
    }

    @Override
    public Routine routine() {
        return code;
    }

    /** Whether a call with so many arguments needs only {@link #defaultFor} to be plain. */
    boolean isPlainWithDefaults(int count) {
        return count < plainArity && plainArity <= Body.DIRECT_ARGUMENTS && count >= plainArity - defaults.length;
    }

    /** For a parameter that is not passed; anything if there is no such parameter. */
    @Pure
    public Object defaultFor(int parameter) {
        return parameter < plainArity ? defaults[parameter - plainArity + defaults.length] : Nil.NULL;
    }

    @Override
    public String name() {
        return code.name();
    }

    @Override
    public Source source() {
        return code.source;
    }

    /** A closure of other code, in which {@code base} and {@code ::} mean what they do here. */
    public Closure beside(FunctionCode other, Object[] itsCaptured) {
        return new Closure(other, home, root, itsCaptured, Calls.NO_ARGUMENTS, base, null);
    }

    /** A frame for a call with these arguments, after the defaults and {@code ...} are applied. */
    Frame newFrame(Frame caller, Object self, Object[] arguments, int slotCount) {
        int declared = code.tree.parameterCount();
        int given = arguments.length;
        boolean varargs = code.outline.varargs();
        if (given < declared - defaults.length || (given > declared && !varargs)) {
            throw wrongCount(given);
        }
        Object[] slots = new Object[slotCount];
        for (int i = 0; i < declared; i++) {
            slots[i] = i < given ? arguments[i] : defaults[i - declared + defaults.length];
        }
        if (varargs) {
            caller.run.workIfMany(given);
            slots[declared] = new ScriptArray(Arrays.copyOfRange(arguments, Math.min(declared, given), given));
        }
        Frame frame = new Frame(caller, this, environment == null ? self : WeakRef.follow(caller, environment), slots);
        frame.position = code.position;
        return frame;
    }

    /**
     * The error for a call with too few or too many arguments.
     *
     * @param given the number of arguments, not counting {@code this}
     */
    public ScriptError wrongCount(int given) {
        int declared = code.tree.parameterCount();
        boolean varargs = code.outline.varargs();
        if (!home.build.version().isAtLeast(Version.V3_2)) {
            return Errors.wrongArgumentCount();
        }
        // Both counts include 'this'.
        return ScriptError.of("wrong number of parameters (" + (given + 1) + " passed, " + (varargs ? "at least " : "")
                + (declared + 1) + " required)");
    }
}
