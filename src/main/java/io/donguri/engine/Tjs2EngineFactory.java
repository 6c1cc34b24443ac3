package io.donguri.engine;

import io.donguri.interop.Guest;
import io.donguri.kirikiri.KirikiriPlatform;
import io.donguri.runtime.Profile;
import io.donguri.tjs2.Tjs2Guest;
import java.util.List;

/** Makes engines for TJS2: the name {@code tjs2}, the extension {@code tjs}. */
public final class Tjs2EngineFactory extends DonguriEngineFactory {
    /** Makes the factory. */
    public Tjs2EngineFactory() {
        super("TJS2", "2.4", List.of("tjs2", "TJS2", "tjs"), "tjs", "Debug.message");
    }

    @Override
    Guest guest(Profile profile) {
        return profile.target().isEmpty() ? Tjs2Guest.INSTANCE : KirikiriPlatform.GUEST;
    }
}
