package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.Realm;
import io.donguri.runtime.value.Nil;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One realm's object for a built-in class. Scripts may change its members, and later instances get the changes. */
public final class BuiltinClass extends TjsObject {
    private final ClassDefinition definition;
    private final Realm realm;
    private @Nullable InitialMembers initialMembers;

    public BuiltinClass(ClassDefinition definition, Realm realm) {
        super(false);
        this.definition = definition;
        this.realm = realm;
        this.initialMembers = definition.initialMembers;
        for (Map.Entry<String, Object> member : definition.members.entrySet()) {
            addSlot(
                    member.getKey(),
                    member.getValue() instanceof ClassDefinition nested
                            ? new BuiltinClass(nested, realm)
                            : Values.bind(member.getValue(), null));
        }
    }

    @Override
    void beforeChange() {
        initialMembers = null;
        realm.markState();
        Global global = (Global) realm.root;
        if (definition.kind == ClassDefinition.Kind.ARRAY) {
            global.changedArrayClass = this;
        } else if (definition.kind == ClassDefinition.Kind.DICTIONARY) {
            global.changedDictionaryClass = this;
        }
    }

    public TjsObject newPristineInstance() {
        return definition.newInstance();
    }

    /** For the Array class. Takes the items over. */
    public ArrayObject newArray(Object[] items) {
        return new ArrayObject(initialMembers().members, isUnchanged("count") && isUnchanged("length"), items);
    }

    private boolean isUnchanged(String name) {
        return initialMembers == definition.initialMembers
                || (slot(name) instanceof Bound bound && bound.object == definition.members.get(name));
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    /** Makes the context an instance of this class, as {@code extends} does. */
    @Override
    public Object call(Frame caller, TjsObject self, Object[] arguments) {
        requireValid();
        if (self instanceof BuiltinFunction || self instanceof BuiltinProperty) {
            self.beforeChange();
        }
        definition.record(self);
        initialMembers().copyTo(caller, self);
        return Nil.VOID;
    }

    @Override
    public Object construct(Frame caller, Object[] arguments) {
        requireValid();
        TjsObject object;
        if (definition.kind == ClassDefinition.Kind.ARRAY) {
            object = newArray(Values.NO_ARGUMENTS);
        } else {
            object = definition.newInstance();
            if (initialMembers != definition.initialMembers) {
                object.clear();
                initialMembers().copyTo(caller, object);
            }
        }
        Object constructor = member(definition.name);
        if (constructor != null) {
            Members.callMember(caller, constructor, object, arguments);
        }
        return object;
    }

    @Override
    boolean isInstance(String className) {
        return className.equals("Class") || className.equals(definition.name);
    }

    private InitialMembers initialMembers() {
        if (initialMembers == null) {
            Map<String, Object> members = new LinkedHashMap<>();
            for (String name : names()) {
                Object value = values[shape().indexOf(name)];
                TjsObject object = Values.asObject(value);
                if (!isStatic(name, object)) {
                    members.put(
                            name, object == null || Values.contextOf(value) != null ? value : Bound.toHolder(object));
                }
            }
            initialMembers = new InitialMembers(members);
        }
        return initialMembers;
    }

    /** A member that a script has replaced is no longer static. */
    private boolean isStatic(String name, @Nullable TjsObject object) {
        Object original = object instanceof BuiltinClass nested ? nested.definition : object;
        return definition.statics.contains(name) && definition.members.get(name) == original;
    }
}
