package io.donguri.engine;

import io.donguri.interop.Guest;
import io.donguri.interop.NativeType;
import io.donguri.interop.Peer;
import io.donguri.runtime.*;
import java.util.Collection;

/** Stands in until each language has its own guest. */
record LanguageGuest(String type, String field, Language[] found) implements Guest {
    static final Guest V3 = new LanguageGuest("squirrel.SquirrelLanguage", "V3", new Language[1]);
    static final Guest V2 = new LanguageGuest("squirrel.SquirrelLanguage", "V2", new Language[1]);
    static final Guest TJS2 = new LanguageGuest("tjs2.Tjs2Language", "INSTANCE", new Language[1]);

    public Language language() {
        try {
            if (found[0] == null)
                found[0] = (Language)
                        Class.forName("io.donguri." + type).getField(field).get(null);
            return found[0];
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public boolean isTable(ScriptObject value) {
        return true;
    }

    public boolean isShared(ScriptObject value) {
        return false;
    }

    public Collection<Object> visibleNames(Frame frame, Object holder) {
        return language().memberKeys(frame, holder);
    }

    public Object newArray(Frame frame, Object[] items) {
        throw new UnsupportedOperationException();
    }

    public Object newTable(Frame frame) {
        throw new UnsupportedOperationException();
    }

    public Object newBytes(Frame frame, byte[] bytes) {
        throw new UnsupportedOperationException();
    }

    public byte[] bytesOf(Object value) {
        return null;
    }

    public ScriptObject newFunction(Realm realm, Code code) {
        throw new UnsupportedOperationException();
    }

    public ScriptObject newClass(Realm realm, NativeType type, ScriptObject parent) {
        throw new UnsupportedOperationException();
    }

    public void defineConstant(ScriptObject nativeClass, String name, Object value) {}

    public ScriptObject newInstance(Realm realm, ScriptObject nativeClass, Peer peer) {
        throw new UnsupportedOperationException();
    }

    public Peer peerOf(Object value) {
        return null;
    }

    public boolean ignoresExtraArguments() {
        return false;
    }

    public ScriptError wrongArgumentCount() {
        throw new UnsupportedOperationException();
    }

    public ScriptError wrongArgument(int index, Object value, Wanted wanted) {
        throw new UnsupportedOperationException();
    }
}
