package io.donguri.squirrel.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Profile;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Build;
import io.donguri.squirrel.value.Dialect;
import io.donguri.squirrel.value.Version;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects some globals, or the members of a type or class, for one build. Members keep the order declared. */
final class Declarations {
    final Build build;
    final Profile profile;
    final Version version;
    final Dialect dialect;
    final boolean isV3;

    private final String owner;
    private final List<Builtin> all = new ArrayList<>();
    private String topic;
    private List<String> receiver = List.of();

    /** @param owner empty for globals */
    Declarations(Build build, String topic, String owner) {
        this.build = build;
        this.profile = build.profile();
        this.version = build.version();
        this.dialect = version.dialect();
        this.isV3 = dialect == Dialect.V3;
        this.topic = topic;
        this.owner = owner;
    }

    /** The table of the manual for what is declared from here on. */
    void topic(String name) {
        topic = name;
    }

    /** The types that {@code this} must have, in what is declared from here on. With none, it is not checked. */
    void receiver(String... types) {
        receiver = List.of(types);
    }

    /** @param signature in one of the forms that {@link Declaration} lists */
    Builtin declare(String signature, String doc) {
        Builtin builtin = new Builtin(Declaration.parse(topic, owner, signature, doc), receiver);
        all.add(builtin);
        return builtin;
    }

    /** What a method returns whose declared result is {@code this}. */
    Object changed(Object container) {
        return returnsThis() ? container : Nil.NULL;
    }

    private boolean returnsThis() {
        return version == Version.V3_2;
    }

    @Nullable
    Builtin find(String name) {
        for (Builtin builtin : all) {
            if (builtin.name().equals(name) && builtin.isIn(version)) {
                return builtin;
            }
        }
        return null;
    }

    /** New objects for the functions of this version, in a shape that call sites can cache. */
    SlotMap functions() {
        SlotMap byName = new SlotMap();
        for (Builtin builtin : all) {
            if (builtin.isIn(version)) {
                byName.putSlot(builtin.name(), builtin.function());
            }
        }
        return new SlotMap(byName.sharedShape(), byName.values);
    }

    /** Adds the declarations, each followed by those of its members. */
    void describeTo(List<Declaration> list, boolean ofAllVersions) {
        for (Builtin builtin : all) {
            if (ofAllVersions || builtin.isIn(version)) {
                Declaration declaration = builtin.declaration();
                boolean givesNull = declaration.result().contains("this") && !returnsThis();
                list.add(givesNull ? declaration.withResult(List.of()) : declaration);
                builtin.members(build).describeTo(list, ofAllVersions);
            }
        }
    }
}
