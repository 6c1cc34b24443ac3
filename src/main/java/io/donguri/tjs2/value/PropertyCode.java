package io.donguri.tjs2.value;

import org.jspecify.annotations.Nullable;

/** A compiled {@code property} declaration. */
public record PropertyCode(
        int index,
        String name,
        @Nullable FunctionCode getter,
        @Nullable FunctionCode setter) implements Blueprint {
    @Override
    public Object create(Unit unit) {
        FunctionObject get = getter == null ? null : getter.create(unit);
        FunctionObject set = setter == null ? null : setter.create(unit);
        return new ScriptProperty(name, get, set).in(null);
    }
}
