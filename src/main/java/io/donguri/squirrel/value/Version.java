package io.donguri.squirrel.value;

/** The releases of Squirrel whose built-ins differ, oldest first. */
public enum Version {
    V2_2("2.2"),
    V3_0("3.0"),
    V3_1("3.1"),
    V3_2("3.2");

    public final String label;

    Version(String label) {
        this.label = label;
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
