package io.donguri.tools.debug;

import io.donguri.interop.Host;
import io.donguri.interop.HostRealm;
import io.donguri.interop.JavaInspector;
import io.donguri.runtime.Frame;
import io.donguri.runtime.FrameVariable;
import io.donguri.runtime.Inspector;
import io.donguri.runtime.Realm;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.ScriptObject;
import io.donguri.runtime.value.ValueList;
import io.donguri.tools.debug.Listing.Member;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What scopes and values have in them. Making a listing, and reading it, runs no getter and no metamethod. */
final class Listings {
    private Listings() {}

    /** @param thrown what the frame has just thrown, if anything */
    static Map<String, Listing> scopesOf(Frame frame, @Nullable Object thrown) {
        Inspector inspector = frame.realm().language.inspector();
        Map<String, Listing> scopes = new LinkedHashMap<>();
        scopes.put("Locals", Listing.ofAll(-1, caller -> {
            List<Member> members = variables(frame, false);
            Object self = inspector.self(frame);
            if (!isRoot(frame, self)) {
                members.add(new Member("this", "this", self, null));
            }
            if (thrown != null) {
                members.add(0, new Member("<thrown>", null, thrown, null));
            }
            return members;
        }));
        if (!variables(frame, true).isEmpty()) {
            scopes.put("Captured", Listing.ofAll(-1, caller -> variables(frame, true)));
        }
        scopes.put("Globals", globals(inspector.rootPrefix()));
        return scopes;
    }

    /** Null for a value that has no members to show. */
    static @Nullable Listing of(Frame caller, Object value) {
        if (JavaInspector.isJava(value)) {
            return JavaInspector.isContainer(value) ? ofJavaContainer(caller, value) : ofJavaObject(caller, value);
        }
        if (!(value instanceof ScriptObject object)) {
            return null;
        }
        if (isRoot(caller, value)) {
            return globals(".");
        }
        return switch (caller.realm().language.kindOf(object)) {
            case LIST -> ofElements(caller.realm().language.elements(object), object);
            case MAP, CLASS -> ofMembers(caller, object);
            default -> null;
        };
    }

    static boolean isRoot(Frame frame, Object value) {
        return value instanceof ScriptObject object
                && frame.realm().language.inspector().identity(object) == frame.realm().root;
    }

    private static List<Member> variables(Frame frame, boolean captured) {
        List<Member> members = new ArrayList<>();
        for (FrameVariable variable : frame.realm().language.inspector().variables(frame)) {
            if (variable.isCaptured() == captured) {
                String name = variable.name();
                members.add(new Member(
                        name,
                        name.equals("with") ? null : name,
                        variable.value(),
                        (caller, value) -> variable.assign(value)));
            }
        }
        return members;
    }

    /** Without the built-ins, which would drown the rest. */
    private static Listing globals(String prefix) {
        return new Listing(-1, false, (caller, from, to) -> {
            Realm realm = caller.realm();
            List<Object> keys =
                    realm.globalKeys().stream().filter(realm::isDefined).toList();
            return members(caller, realm.root, keys, from, to, prefix);
        });
    }

    private static Listing ofElements(ValueList list, ScriptObject array) {
        return new Listing(
                list.size,
                true,
                (caller, from, to) -> IntStream.range(from, Math.min(to, list.size))
                        .mapToObj(
                                i -> new Member("[" + i + "]", "[" + i + "]", list.items[i], putting(array, (long) i)))
                        .toList());
    }

    private static Listing ofMembers(Frame first, ScriptObject object) {
        return new Listing(
                keysOf(first, object).size(),
                false,
                (caller, from, to) -> members(caller, object, keysOf(caller, object), from, to, "."));
    }

    private static List<?> keysOf(Frame caller, ScriptObject object) {
        List<?> own = caller.realm().language.inspector().keys(caller, object);
        Set<String> ofJava = JavaInspector.properties(caller, object).keySet();
        return ofJava.isEmpty()
                ? own
                : Stream.concat(own.stream(), ofJava.stream()).distinct().toList();
    }

    private static List<Member> members(Frame caller, Object holder, List<?> keys, int from, int to, String dot) {
        Inspector inspector = caller.realm().language.inspector();
        Map<String, @Nullable Object> ofJava = JavaInspector.properties(caller, holder);
        List<Member> members = new ArrayList<>();
        for (Object key : Listing.slice(keys, from, to)) {
            boolean isOfJava = key instanceof String name && ofJava.containsKey(name);
            Object value = isOfJava ? ofJava.get(key) : inspector.peek(caller, holder, key);
            members.add(keyed(caller, key, from + members.size(), dot, value, putting(holder, key)));
        }
        return members;
    }

    private static Member keyed(
            Frame caller, Object key, int number, String dot, @Nullable Object value, Listing.@Nullable Setter setter) {
        Summary summary = new Summary(caller);
        String text = Rope.isString(key) ? summary.bare(key) : "";
        if (Inspector.isName(text)) {
            return new Member(text, accessor(caller, dot, text), value, setter);
        }
        // The editor names a member to assign it, and two objects may look alike.
        boolean isObject = key instanceof ScriptObject || JavaInspector.isJava(key);
        String literal = "[" + (isObject ? summary.brief(key) : summary.of(key)) + "]";
        boolean isExact = !isObject && text.length() <= Summary.LONGEST_STRING;
        return new Member(
                isExact ? literal : literal + " #" + number, isExact ? indexing(dot, literal) : null, value, setter);
    }

    /** Squirrel takes neither a keyword nor a letter beyond ASCII after a dot. */
    private static @Nullable String accessor(Frame caller, String dot, String name) {
        boolean isPlain = name.chars().allMatch(c -> c < 0x80)
                && HostRealm.of(caller).embedding.guest.mayFollowDot(name);
        return isPlain ? dot + name : indexing(dot, "[\"" + name + "\"]");
    }

    /** Null after Squirrel's {@code ::}, which takes no index. */
    private static @Nullable String indexing(String dot, String index) {
        return dot.endsWith(".") ? dot.substring(0, dot.length() - 1) + index : null;
    }

    private static Listing.Setter putting(Object holder, Object key) {
        return (caller, value) -> caller.realm().language.putMember(caller, holder, key, value);
    }

    private static @Nullable Listing ofJavaObject(Frame first, Object object) {
        if (JavaInspector.properties(first, object).isEmpty()) {
            return null;
        }
        return Listing.ofAll(-1, caller -> {
            List<Member> members = new ArrayList<>();
            JavaInspector.properties(caller, object)
                    .forEach((name, value) ->
                            members.add(new Member(name, accessor(caller, ".", name), value, setting(object, name))));
            return members;
        });
    }

    private static Listing ofJavaContainer(Frame first, Object container) {
        boolean isMap = container instanceof Map<?, ?>;
        boolean isIndexed = container instanceof List<?> || container.getClass().isArray();
        return new Listing(JavaInspector.size(first, container), !isMap, (caller, from, to) -> {
            List<Member> members = new ArrayList<>();
            Iterator<Map.Entry<Object, Object>> entries = Objects.requireNonNull(Host.entries(caller, container));
            for (int i = 0; i < to && entries.hasNext(); i++) {
                Map.Entry<Object, Object> entry = entries.next();
                if (i >= from) {
                    Listing.Setter setter = isMap || isIndexed ? setting(container, entry.getKey()) : null;
                    members.add(
                            isMap || isIndexed
                                    ? keyed(caller, entry.getKey(), i, ".", entry.getValue(), setter)
                                    : new Member("[" + i + "]", null, entry.getValue(), null));
                }
            }
            return members;
        });
    }

    private static Listing.Setter setting(Object holder, Object key) {
        return (caller, value) -> Host.set(caller, holder, key, value);
    }
}
