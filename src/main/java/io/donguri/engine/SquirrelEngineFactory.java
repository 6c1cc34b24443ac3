package io.donguri.engine;

import io.donguri.interop.Guest;
import io.donguri.runtime.Profile;
import io.donguri.squirrel.SquirrelGuest;
import io.donguri.squirrel.value.Dialect;
import java.util.List;

/** Makes engines for Squirrel 3.2: the name {@code squirrel}, the extension {@code nut}. */
public final class SquirrelEngineFactory extends DonguriEngineFactory {
    /** Makes the factory. */
    public SquirrelEngineFactory() {
        super("Squirrel", "3.2", List.of("squirrel", "Squirrel", "squirrel3"), "nut", "print");
    }

    @Override
    String escape() {
        return "\\u";
    }

    @Override
    Guest guest(Profile profile) {
        return SquirrelGuest.of(Dialect.V3, profile);
    }
}
