package io.donguri.squirrel.value;

/** The releases of Squirrel whose built-ins differ, oldest first. */
public enum Version {
    V2_2("2.2", "2.2.5"),
    V3_0("3.0", "3.0.7"),
    V3_1("3.1", "3.1"),
    V3_2("3.2", "3.2");

    public final String label;

    /** The one that is the reference. */
    public final String release;

    Version(String label, String release) {
        this.label = label;
        this.release = release;
    }

    /** The release's digits, padded to three. */
    public long number() {
        return Long.parseLong((release.replace(".", "") + "0").substring(0, 3));
    }

    public static Version newestOf(Dialect dialect) {
        return dialect == Dialect.V2 ? V2_2 : V3_2;
    }

    public Dialect dialect() {
        return this == V2_2 ? Dialect.V2 : Dialect.V3;
    }

    public boolean isAtLeast(Version other) {
        return compareTo(other) >= 0;
    }
}
