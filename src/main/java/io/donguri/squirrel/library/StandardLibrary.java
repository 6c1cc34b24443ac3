package io.donguri.squirrel.library;

import io.donguri.runtime.SlotMap;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Root;
import io.donguri.squirrel.value.Type;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-ins of a dialect. */
public final class StandardLibrary implements Library {
    private final SlotMap none = new SlotMap();

    public static Library of(Dialect dialect) {
        return new StandardLibrary();
    }

    @Override
    public SlotMap methodsOf(Type type) {
        return none;
    }

    @Override
    public @Nullable Object newGlobal(Root root, String name) {
        return null;
    }

    @Override
    public Collection<String> globalNames() {
        return List.of();
    }
}
