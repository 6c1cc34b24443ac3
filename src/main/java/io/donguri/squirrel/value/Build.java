package io.donguri.squirrel.value;

import io.donguri.runtime.Inline;
import io.donguri.runtime.Profile;
import io.donguri.runtime.Unweighed;
import io.donguri.runtime.value.Shape;

/** One build of Squirrel: a release, and the choices that its host made in compiling it. */
@Unweighed
public record Build(Version version, Profile profile) {
    public static Build of(Dialect dialect, Profile profile) {
        Version version = Version.newestOf(dialect);
        for (Version other : Version.values()) {
            if (other.dialect() == dialect && other.label.equals(profile.version())) {
                version = other;
            }
        }
        return new Build(version, profile);
    }

    /** Whether methods that change a container give it back. */
    @Inline
    public boolean returnsThis() {
        return version() == Version.V3_2;
    }

    public Dialect dialect() {
        return version.dialect();
    }

    /** Every table that a script can see is made here, or by a literal. */
    public Table newTable() {
        return newTable(0);
    }

    /** A table for a literal with so many entries. */
    public Table newTable(int expected) {
        return profile.hashedTables() ? new HashedTable(this, expected, Shape.EMPTY, Calls.NO_ARGUMENTS) : new Table();
    }

    /** A table that was made empty and then given these slots. It takes the values over. */
    public Table newTable(Shape shape, Object[] values) {
        return profile.hashedTables() ? new HashedTable(this, 0, shape, values) : new Table(shape, values);
    }

    /**
     * Whether the build has a defect that a later release mended. Plain 2.2 has none of them, since old scripts are
     * better off without; a game's 2.2 has, and so has a release that the option {@code version} names.
     */
    public boolean hasDefectMendedIn(Version later) {
        return !version.isAtLeast(later)
                && (version != Version.V2_2 || !profile.target().isEmpty());
    }

    /** Whether {@code f() { key = value }} assigns to the result. Simutrans turns that off. */
    public boolean hasCallInitializers() {
        return version == Version.V3_2 && !profile.target().equals("simutrans");
    }

    /** Whether a function keeps the root table under which it was made, and sees its delegates. */
    public boolean hasRootPerFunction() {
        return version == Version.V3_2 || version == Version.V3_1;
    }

    /** Whether two floats are equal only if their bits are, so that {@code 0.0 != -0.0}. */
    public boolean comparesFloatsByBits() {
        return version != Version.V3_2;
    }

    /** Whether {@code <} on integers subtracts them, and so overflows. With 64 bits that defect is not copied. */
    public boolean ordersBySubtracting() {
        return version == Version.V2_2 && profile.narrowIntegers();
    }
}
