package io.donguri.runtime.memory;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a realm's values keep alive by way of Java, and no field of theirs shows. */
public interface JavaSide {
    /** Null unless the object is a view of one of this realm's own, as a Java array may hold. */
    @Nullable
    Object behind(Object object);

    /** The values that a {@code catch} got for a Java exception, which lives as long as they do. Some may be garbage. */
    void forEachCaught(Consumer<Object> action);
}
