package io.donguri.tjs2.value;

import io.donguri.runtime.Callee;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Run;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.Nil;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class of a script. Calling it makes the context an instance: it records its name, calls its bases, copies its
 * members over and runs its body. What it lacks as an object, it looks for in its bases, the last first.
 */
public final class ClassObject extends TjsObject implements Callee {
    private final ClassCode code;
    private final Global global;
    private final FunctionObject[] bases;
    private final @Nullable FunctionObject body;
    private @Nullable InitialMembers initialMembers;
    private Lineage lastLineage;

    /** The member named like the class, as of the last {@link #instantiate}; null if it has none of its own. */
    public @Nullable Object constructor;

    ClassObject(ClassCode code, Unit unit) {
        super(false);
        this.code = code;
        this.global = unit.global;
        this.bases = new FunctionObject[code.bases().size()];
        for (int i = 0; i < bases.length; i++) {
            bases[i] = code.bases().get(i).create(unit);
        }
        this.body = code.body() == null ? null : code.body().create(unit);
        this.lastLineage = new Lineage(name(), null, null);
    }

    @Override
    public String name() {
        return code.location().function();
    }

    @Override
    public Source source() {
        return code.location().source();
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    @Override
    public Object construct(Frame caller, Object[] arguments) {
        Instance instance = instantiate(caller);
        Object found = lookUp(caller, name());
        if (found instanceof FunctionObject function && function.isValid()) {
            function.call(caller, instance, arguments);
        } else if (found != null) {
            Members.callIfCallable(caller, found, instance, arguments);
        }
        return instance;
    }

    /** The same as {@link #instantiate}, which needs a frame; null unless the class has no bases and runs no code. */
    public @Nullable Instance instantiateSimply(Run run) {
        InitialMembers members = initialMembers;
        if (members == null || body != null || bases.length > 0 || lastLineage.earlier() != null) {
            return null;
        }
        Instance instance = new Instance();
        instance.lineage = lastLineage;
        run.workIfMany(members.members.slotCount());
        instance.copySlotsFromTemplate(members.members);
        return instance;
    }

    /** All of {@code new} but the constructor. */
    public Instance instantiate(Frame caller) {
        Instance instance = new Instance();
        call(caller, instance, Values.NO_ARGUMENTS);
        return instance;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Object call(Frame caller, TjsObject self, Object[] arguments) {
        if (!(self instanceof Instance)) {
            self.beforeChange();
        }
        if (lastLineage.earlier() != self.lineage) {
            lastLineage = new Lineage(name(), null, self.lineage);
        }
        self.lineage = lastLineage;
        if (bases.length > 0) {
            inherit(caller, self);
        }
        // On an invalidated object the reference fails only at the first variable.
        if (self.isValid() || !code.fields().isEmpty()) {
            (initialMembers != null ? initialMembers : newInitialMembers()).copyTo(caller, self);
        }
        return body == null ? Nil.VOID : body.call(caller, self, arguments);
    }

    private void inherit(Frame caller, TjsObject self) {
        requireValid();
        Frame frame = enter(caller, self);
        try {
            for (FunctionObject base : bases) {
                Values.toObject(base.call(frame, self, Values.NO_ARGUMENTS)).call(frame, self, Values.NO_ARGUMENTS);
            }
        } catch (ScriptError error) {
            throw error.from(frame);
        }
    }

    /** Going to a base counts as a call, since a class can be its own base. */
    private Frame enter(Frame caller, TjsObject self) {
        CallDepth.enter(caller);
        Frame frame = new Frame(caller, this, self, Values.NO_ARGUMENTS);
        frame.position = code.location().position();
        return frame;
    }

    private InitialMembers newInitialMembers() {
        requireValid();
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name : names()) {
            Object value = values[shape().indexOf(name)];
            TjsObject object = Values.asObject(value);
            members.put(name, object == null ? value : Bound.toHolder(object));
        }
        members.putAll(code.fields());
        constructor = member(name());
        initialMembers = new InitialMembers(members);
        return initialMembers;
    }

    @Override
    void beforeChange() {
        initialMembers = null;
        constructor = null;
    }

    @Override
    @Nullable
    Object lookUp(Frame caller, Object key) {
        Object member = super.lookUp(caller, key);
        for (int i = bases.length - 1; member == null && i >= 0; i--) {
            Frame frame = enter(caller, this);
            member = base(frame, i).lookUp(frame, key);
        }
        return member;
    }

    @Override
    boolean assign(Frame caller, Object key, Object value, TjsObject context, Write mode) {
        if (mode == Write.RAW || bases.length == 0) {
            return super.assign(caller, key, value, context, mode);
        }
        boolean done = super.assign(caller, key, value, context, Write.EXISTING);
        for (int i = bases.length - 1; !done && i >= 0; i--) {
            Frame frame = enter(caller, this);
            done = base(frame, i).assign(frame, key, value, context, Write.EXISTING);
        }
        return done || (mode == Write.CREATE && super.assign(caller, key, value, context, mode));
    }

    @Override
    boolean delete(Frame caller, Object key) {
        boolean done = super.delete(caller, key);
        for (int i = bases.length - 1; !done && i >= 0; i--) {
            Frame frame = enter(caller, this);
            done = base(frame, i).delete(frame, key);
        }
        return done;
    }

    private TjsObject base(Frame frame, int index) {
        return Values.toObject(bases[index].call(frame, global, Values.NO_ARGUMENTS));
    }

    @Override
    boolean isInstance(String className) {
        return className.equals("Class") || super.isInstance(className);
    }
}
