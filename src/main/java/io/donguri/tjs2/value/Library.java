package io.donguri.tjs2.value;

import io.donguri.runtime.Unweighed;
import org.jspecify.annotations.Nullable;

/** The built-ins, as the rest of the implementation sees them. */
@Unweighed
public interface Library {
    /** An array that lacks what scripts have added to {@code Array}. Takes the items over. */
    ArrayObject newArray(Object[] items);

    @Nullable
    SequenceMethod<CharSequence> stringMethod(String name);

    @Nullable
    SequenceMethod<Octet> octetMethod(String name);
}
