package io.donguri.tjs2.value;

import io.donguri.interop.modules.LoadedFile;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.Source;
import io.donguri.runtime.Unweighed;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@code global} object: a live view of a realm's variables, and the home of all that TJS2 keeps per realm. */
@Unweighed
public final class Global extends PlainObject {
    /** Runs text for the {@code !} operator and for {@code Scripts}. */
    public interface Evaluator {
        /** The file is null unless a loader gave the text, whose code all realms then share. */
        Object execute(
                Frame caller,
                Global global,
                Source source,
                @Nullable LoadedFile file,
                boolean isExpression,
                TjsObject context);

        /** The value of text that is one literal or {@code (const)} container. It fails for any other, and runs nothing. */
        Object constant(Frame caller, Global global, Source source);
    }

    public final Realm realm;
    public final Library library;

    /** The realm's Array and Dictionary classes, once a script has changed them. Literals then follow suit. */
    public @Nullable BuiltinClass changedArrayClass;

    public @Nullable BuiltinClass changedDictionaryClass;

    private final Evaluator evaluator;
    private @Nullable Bound asThis;
    private volatile @Nullable Map<Class<?>, Object> services;

    public Global(Realm realm, Library library, Evaluator evaluator) {
        super(false);
        this.realm = realm;
        this.library = library;
        this.evaluator = evaluator;
    }

    /** The globals under which the running function was defined. */
    public static Global of(Frame frame) {
        return frame.function instanceof FunctionObject function ? function.global : (Global) frame.run.realm.root;
    }

    /** Compiles and runs the text, as a re-entry. The context defaults to this object. */
    public Object execute(Frame frame, Source source, boolean isExpression, @Nullable TjsObject context) {
        return execute(frame, source, null, isExpression, context);
    }

    public Object execute(
            Frame frame, Source source, @Nullable LoadedFile file, boolean isExpression, @Nullable TjsObject context) {
        frame.run.reenter();
        try {
            return evaluator.execute(frame, this, source, file, isExpression, context == null ? this : context);
        } finally {
            frame.run.leave();
        }
    }

    /** Reads saved data; see {@link Evaluator#constant}. */
    public Object constant(Frame frame, Source source) {
        return evaluator.constant(frame, this, source);
    }

    /** This realm's one object of a type, made on first use. */
    public <T> T service(Class<T> type, Supplier<T> factory) {
        T service = existingService(type);
        if (service == null) {
            service = factory.get();
            if (services == null) {
                services = new ConcurrentHashMap<>(4);
            }
            services.put(type, service);
            realm.markState();
        }
        return service;
    }

    public <T> @Nullable T existingService(Class<T> type) {
        return services == null ? null : type.cast(services.get(type));
    }

    @Override
    public Object asThis() {
        if (asThis == null) {
            asThis = new Bound(this, this);
        }
        return asThis;
    }

    @Override
    public @Nullable Object member(String name) {
        return realm.findGlobal(name);
    }

    /** A declaration does not ask the host for the old value, which it might have to compute. */
    @Override
    boolean assign(Frame frame, Object key, Object value, TjsObject context, Write mode) {
        if (mode == Write.RAW && isOrdinary()) {
            define((String) key, value);
            return true;
        }
        return super.assign(frame, key, value, context, mode);
    }

    @Override
    public void define(String name, Object value) {
        realm.putGlobal(name, value);
    }

    @Override
    public boolean remove(String name) {
        return realm.removeGlobal(name) != null;
    }

    @Override
    public void clear() {
        for (String name : names()) {
            remove(name);
        }
    }

    @Override
    public List<String> names() {
        return strings(realm.globalKeys());
    }

    /** The engine must stay usable. */
    @Override
    public boolean invalidate(Frame frame) {
        return false;
    }
}
