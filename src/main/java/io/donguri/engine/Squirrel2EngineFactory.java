package io.donguri.engine;

import io.donguri.interop.Guest;
import io.donguri.runtime.Profile;
import io.donguri.squirrel.SquirrelGuest;
import io.donguri.squirrel.value.Dialect;
import java.util.List;

/** Makes engines for Squirrel 2.2: the name {@code squirrel2}, the extension {@code nut2}. */
public final class Squirrel2EngineFactory extends DonguriEngineFactory {
    /** Makes the factory. */
    public Squirrel2EngineFactory() {
        super("Squirrel2", "2.2", List.of("squirrel2", "Squirrel2"), "nut2", "print");
    }

    @Override
    Guest guest(Profile profile) {
        return SquirrelGuest.of(Dialect.V2, profile);
    }
}
