package io.donguri.tjs2.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Unweighed;
import io.donguri.tjs2.library.storage.Storage;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a host program adds to TJS2's built-ins, or puts in their place. It is shared by all realms. */
@Unweighed
public interface Platform {
    /** Null to leave the name to the standard library. */
    @Nullable
    Object newGlobal(Realm realm, String name);

    Collection<String> globalNames();

    /** With all the members of a standard class that it replaces. */
    List<Declaration> declarations();

    Storage newStorage();
}
