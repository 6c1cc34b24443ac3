package io.donguri.tjs2.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a script. There are no closures, so each function in the text is one object however often it is
 * evaluated; the unit makes those objects on first use and keeps them.
 */
public final class Unit {
    public final Global global;
    private final @Nullable Object[] objects;

    public Unit(Global global, int blueprintCount) {
        this.global = global;
        this.objects = blueprintCount == 0 ? Values.NO_ARGUMENTS : new Object[blueprintCount];
    }

    public Object get(Blueprint blueprint) {
        Object object = objects[blueprint.index()];
        if (object == null) {
            object = blueprint.create(this);
            objects[blueprint.index()] = object;
        }
        return object;
    }

    <T extends TjsObject> T declare(T holder, List<Blueprint.Declaration> members) {
        for (Blueprint.Declaration member : members) {
            holder.define(member.name(), get(member.blueprint()));
        }
        return holder;
    }
}
