package io.donguri.interop;

import io.donguri.api.ScriptGenerator;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.ScriptObject;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("serial") // It is never written itself.
final class GeneratorView extends ObjectView implements ScriptGenerator {
    GeneratorView(HostRealm realm, ScriptObject generator) {
        super(realm, generator);
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return new Yields();
    }

    private final class Yields implements Iterator<@Nullable Object> {
        private boolean fetched;
        private @Nullable Object value;

        @Override
        public boolean hasNext() {
            if (!fetched) {
                fetched = realm.enterUnchecked(this::fetch);
            }
            return fetched;
        }

        @Override
        public @Nullable Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException("the generator has ended");
            }
            fetched = false;
            return value;
        }

        private boolean fetch(Frame frame) {
            Object yielded = realm.embedding.guest.coroutines().resume(frame, target);
            value = yielded == null ? null : Conversions.toJava(realm, yielded);
            return yielded != null;
        }
    }
}
