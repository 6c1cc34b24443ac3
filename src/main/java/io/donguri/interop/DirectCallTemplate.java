package io.donguri.interop;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** Never loaded itself: {@link DirectCall#of} defines a hidden copy for each method, with the method as a constant. */
final class DirectCallTemplate extends DirectCall {
    private static final Signature SIGNATURE = classData(Signature.class, 0);
    private static final MethodHandle HANDLE = classData(MethodHandle.class, 1);
    private static final int COUNT = SIGNATURE.parameterCount();

    DirectCallTemplate() {
        super(SIGNATURE);
    }

    @Override
    public boolean takes(Object[] arguments) {
        if (arguments.length != COUNT) {
            return false;
        }
        for (int i = 0; i < COUNT; i++) {
            if (!SIGNATURE.coercionAt(i, false).takesAsItIs(arguments[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object invoke(@Nullable Object receiver, Object[] arguments) {
        try {
            return (Object) HANDLE.invokeExact(receiver, SIGNATURE.adapt(receiver, arguments));
        } catch (Throwable e) {
            return new Thrown(e);
        }
    }

    private static <T> T classData(Class<T> type, int index) {
        try {
            return MethodHandles.classDataAt(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, type, index);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
