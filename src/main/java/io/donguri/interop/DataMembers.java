package io.donguri.interop;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Language;
import io.donguri.runtime.value.ScriptObject;
import java.util.LinkedHashMap;
import java.util.Map;

/** The data in a table or an instance, as opposed to its methods and properties. */
public final class DataMembers {
    private DataMembers() {}

    /** In the language's order. A function counts in a table, where it is a value like any other. */
    public static Map<Object, Object> of(Frame frame, ScriptObject object) {
        Guest guest = HostRealm.of(frame).embedding.guest;
        Language language = guest.language();
        boolean isTable = guest.isTable(object);
        Map<Object, Object> members = new LinkedHashMap<>();
        for (Object key : language.memberKeys(frame, object)) {
            frame.run.work(1);
            Object value = guest.isProperty(object, key) ? null : language.findMember(frame, object, key);
            if (value != null && (isTable || !language.isCallable(value))) {
                members.put(key, value);
            }
        }
        return members;
    }
}
