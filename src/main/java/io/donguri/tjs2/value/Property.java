package io.donguri.tjs2.value;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** An object that runs a getter or a setter when a slot that holds it is read or written. */
public abstract class Property extends TjsObject {
    Property() {
        super(false);
    }

    public abstract Object get(Frame frame, TjsObject self);

    public abstract void set(Frame frame, TjsObject self, Object value);

    /** The value of a member: what its getter gives if it is a property, else itself. */
    public static Object read(Frame frame, Object member, TjsObject context) {
        return member instanceof Bound bound && bound.object instanceof Property property && property.isValid()
                ? property.get(frame, Values.contextOf(bound, context))
                : member;
    }

    /** The same for what lies in one of the holder's slots, which may be bound to the holder. */
    public static Object readSlot(Frame frame, Object stored, TjsObject holder, TjsObject context) {
        if (stored instanceof Bound bound && bound.object instanceof Property property && property.isValid()) {
            return property.get(frame, bound.boundToHolder ? holder : Values.contextOf(bound, context));
        }
        return Bound.resolve(stored, holder);
    }

    /** Calls the member's setter; false if it is no property. */
    public static boolean write(Frame frame, Object member, Object value, TjsObject context) {
        if (member instanceof Bound bound && bound.object instanceof Property property && property.isValid()) {
            property.set(frame, Values.contextOf(bound, context), value);
            return true;
        }
        return false;
    }

    @Override
    public final Object in(@Nullable TjsObject context) {
        return new Bound(this, context);
    }

    @Override
    final boolean isInstance(String className) {
        return className.equals("Property");
    }

    static ScriptError lacks(String handler, String name) {
        return ScriptError.of("the property \"" + name + "\" has no " + handler);
    }

    /** The third argument of {@code missing}. */
    static final class Cell extends Property {
        Object value;

        Cell(Object value) {
            this.value = value;
        }

        @Override
        public Object get(Frame frame, TjsObject self) {
            return value;
        }

        @Override
        public void set(Frame frame, TjsObject self, Object newValue) {
            value = newValue;
        }
    }
}
