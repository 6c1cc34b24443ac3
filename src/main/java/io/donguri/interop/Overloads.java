package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.ScriptError;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The Java methods of one name, or a class's constructors. A call goes to the one that the arguments fit most closely;
 * between equals, to the one whose parameter types are the most specific. A function goes to the functional interface
 * whose method has as many parameters as it has.
 */
public final class Overloads {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Choice(Signature signature, @Nullable Object[] converted) {}

    /** The class through which scripts reach these. */
    final Class<?> owner;

    final WeakReference<Object> weakly = new WeakReference<>(this);

    private final Signature[] signatures;

    /** The last one that was an exact match. Any value is safe, so threads share it. */
    private Signature guess;

    /** The shortcut of a hot one that has no rival for its number of arguments. */
    public @Nullable DirectCall unrivalled;

    Overloads(List<Signature> signatures) {
        this.signatures = signatures.toArray(new Signature[0]);
        Arrays.sort(this.signatures, Comparator.comparing(Signature::toString));
        this.guess = this.signatures[0];
        this.owner = guess.owner;
    }

    /** {@link #call} for a node. Its own copy of this lets HotSpot inline the method that it calls. */
    @Inline
    public static Object callInline(Overloads method, Frame frame, Object self, Object[] arguments) {
        DirectCall direct = method.unrivalled;
        return direct != null && DirectCall.isAllowed(frame) && direct.takes(arguments)
                ? DirectCall.call(direct, frame, self, arguments)
                : method.call(frame, self, arguments);
    }

    /** Calls the one that fits. Unless that is static, {@code self} is a Java object or an instance of a native class. */
    public Object call(Frame frame, Object self, Object[] arguments) {
        Signature obvious = obviousFor(arguments);
        Object result = obvious == null ? null : obvious.tryCall(frame, self, arguments);
        if (obvious != null && result != null) {
            if (unrivalled == null && obvious.direct != null && isUnrivalled(obvious)) {
                unrivalled = obvious.direct;
            }
            return result;
        }
        Choice choice = choose(frame, self, arguments);
        return choice.signature.call(frame, self, choice.converted);
    }

    /** Calls a constructor, and gives the Java object itself. */
    Object construct(Frame frame, Object self, Object[] arguments) {
        Choice choice = choose(frame, self, arguments);
        return choice.signature.construct(frame, choice.converted);
    }

    /** Refuses unless a script may call each of them. */
    void checkAccess(Frame frame) {
        for (Signature signature : signatures) {
            signature.checkAccess(frame);
        }
    }

    /** Null if there are several. */
    @Nullable
    Signature only() {
        return signatures.length == 1 ? signatures[0] : null;
    }

    boolean takesFirst(Frame frame, Object argument) {
        return Arrays.stream(signatures).anyMatch(signature -> signature.takesFirst(frame, argument));
    }

    boolean takes(int count) {
        return Arrays.stream(signatures).anyMatch(signature -> signature.takes(count));
    }

    private boolean isUnrivalled(Signature signature) {
        for (Signature other : signatures) {
            if (other != signature && other.takes(signature.parameterCount())) {
                return false;
            }
        }
        return true;
    }

    /** The one that takes exactly these types, or the only one that takes this many arguments; else null. */
    private @Nullable Signature obviousFor(Object[] arguments) {
        Signature first = guess;
        if (first.takes(arguments.length) && (signatures.length == 1 || first.takesExactly(arguments))) {
            return first;
        }
        Signature only = null;
        int candidates = 0;
        for (Signature signature : signatures) {
            if (signature.takes(arguments.length)) {
                if (signature.takesExactly(arguments)) {
                    guess = signature;
                    return signature;
                }
                only = signature;
                candidates++;
            }
        }
        return candidates == 1 ? only : null;
    }

    /** A table is made a record or a bean only if no signature takes it as it is. */
    private Choice choose(Frame frame, Object self, Object[] arguments) {
        int bindingDepth = frame.run.bindingDepth;
        Choice choice;
        frame.run.bindingDepth = DataBinding.NOT_NOW;
        try {
            choice = closest(frame, self, arguments);
        } finally {
            frame.run.bindingDepth = bindingDepth;
        }
        choice = choice != null ? choice : closest(frame, self, arguments);
        return choice != null ? choice : chooseWithoutExtras(frame, self, arguments);
    }

    /** Null if none fits. */
    private @Nullable Choice closest(Frame frame, Object self, Object[] arguments) {
        List<Choice> fitting = new ArrayList<>(2);
        ScriptError unfit = null;
        for (Signature signature : signatures) {
            try {
                @Nullable
                Object[] converted =
                        signature.takes(arguments.length) ? signature.convert(frame, self, arguments) : null;
                if (converted != null) {
                    fitting.add(new Choice(signature, converted));
                }
            } catch (ScriptError error) {
                if (!(error.getCause() instanceof DataBinding.Unfit)) {
                    throw error;
                }
                unfit = unfit == null ? error : unfit;
            }
        }
        if (fitting.isEmpty() && unfit != null) {
            throw unfit;
        } else if (fitting.isEmpty()) {
            return null;
        }
        keepLeast(fitting, signature -> signature.misfit(frame, arguments));
        keepLeast(fitting, signature -> signature.distance(frame, arguments));
        return fitting.size() == 1 ? fitting.get(0) : mostSpecific(frame, fitting, arguments);
    }

    /** Drops the choices that measure more than another. One with a negative measure has none, and stays. */
    private static void keepLeast(List<Choice> choices, ToIntFunction<Signature> measure) {
        if (choices.size() == 1) {
            return;
        }
        int[] measures = new int[choices.size()];
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < measures.length; i++) {
            measures[i] = measure.applyAsInt(choices.get(i).signature);
            least = measures[i] < 0 ? least : Math.min(least, measures[i]);
        }
        for (int i = measures.length - 1; i >= 0; i--) {
            if (measures[i] > least) {
                choices.remove(i);
            }
        }
    }

    private Choice mostSpecific(Frame frame, List<Choice> choices, Object[] arguments) {
        for (Choice choice : choices) {
            if (choices.stream().allMatch(other -> choice.signature.isMoreSpecificThan(other.signature))) {
                return choice;
            }
        }
        throw ScriptError.of("the call of " + name() + " with " + Messages.describe(frame, arguments)
                + " fits each of "
                + list(choices.stream().map(Choice::signature).toList())
                + "; choose one with Java.to");
    }

    /** No signature fits as the call stands. */
    private Choice chooseWithoutExtras(Frame frame, Object self, Object[] arguments) {
        if (!signatures[0].isNative) {
            throw ScriptError.of("cannot call " + name() + " with " + Messages.describe(frame, arguments)
                    + "; it takes " + list(List.of(signatures)));
        }
        Guest guest = HostRealm.of(frame).embedding.guest;
        int most = 0;
        for (Signature signature : signatures) {
            if (signature.takes(arguments.length)) {
                throw wrongArgument(frame, signature, arguments);
            }
            most = Math.max(most, signature.parameterCount());
        }
        if (arguments.length > most && guest.ignoresExtraArguments()) {
            return choose(frame, self, Arrays.copyOf(arguments, most));
        }
        throw guest.wrongArgumentCount();
    }

    private static ScriptError wrongArgument(Frame frame, Signature signature, Object[] arguments) {
        boolean gathers = signature.gathers(frame, arguments);
        int index = 0;
        while (index < arguments.length - 1
                && signature.coercionAt(index, gathers).apply(frame, arguments[index]) != Coercion.MISMATCH) {
            index++;
        }
        return CallInProgress.wrongArgument(frame, index, arguments[index], signature.coercionAt(index, gathers));
    }

    private String name() {
        return Messages.name(signatures[0].executable);
    }

    private static String list(List<Signature> signatures) {
        return signatures.stream().map(Signature::toString).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return "(Java method " + name() + ")";
    }
}
