package io.donguri.squirrel.tree;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Assignments;
import io.donguri.squirrel.value.Assignments.Write;
import io.donguri.squirrel.value.Instance;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Lookups.Use;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.WeakRef;
import io.donguri.tree.Expression;
import io.donguri.tree.Node;

/** Reading and writing members and elements. A bare name that is no variable is a member of {@code this}. */
public final class MemberNodes {
    private MemberNodes() {}

    public record GetField(Expression target, SlotCache member, Use use, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            if (object instanceof SlotMap map) {
                int index = SlotCache.find(member, map);
                if (index >= 0) {
                    Object value = map.values[index];
                    if (!(value instanceof WeakRef)) {
                        return value;
                    }
                }
            }
            frame.position = position;
            return Lookups.get(frame, object, member, use);
        }
    }

    /** A member that is about to be called: look first where the functions are. */
    public record GetMethod(Expression target, SlotCache member, Use use, Library library, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object javaMethod = member.callsJava() ? Host.knownMethod(object, member) : null;
            if (javaMethod != null) {
                return javaMethod;
            }
            SlotMap holder;
            if (object instanceof Instance instance) {
                holder = instance.type.methods;
            } else if (object instanceof Table table) {
                holder = table;
            } else {
                holder = Lookups.methodsOfOther(library, object);
            }
            int index = SlotCache.find(member, holder);
            if (index >= 0) {
                Object value = holder.values[index];
                if (!(value instanceof WeakRef)) {
                    return value;
                }
            }
            frame.position = position;
            return Lookups.get(frame, object, member, use);
        }
    }

    public record GetIndex(Expression target, Expression key, Use use, boolean signedBytes, int position)
            implements Expression {
        @Override
        public boolean onlyUnboxes(Node child) {
            return child == key;
        }

        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            if (object instanceof ScriptArray array) {
                Object value = array.at(k);
                if (value != null && !(value instanceof WeakRef)) {
                    return value;
                }
            } else if (object instanceof Table table) {
                frame.run.scan(k);
                Object value = table.slot(k);
                if (value != null && !(value instanceof WeakRef)) {
                    return value;
                }
            } else {
                int code = Lookups.characterAt(object, k);
                if (code >= 0) {
                    return (long) (signedBytes ? (byte) code : code);
                }
            }
            frame.position = position;
            return Lookups.get(frame, object, k, use);
        }
    }

    public record SetField(Expression target, SlotCache member, Expression value, Write write, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object result = value.eval(frame);
            if (object instanceof SlotMap map) {
                int index = SlotCache.find(member, map);
                if (index >= 0) {
                    map.values[index] = result;
                    return result;
                }
            }
            frame.position = position;
            Assignments.set(frame, object, member, result, write);
            return result;
        }
    }

    public record SetIndex(Expression target, Expression key, Expression value, Write write, int position)
            implements Expression {
        @Override
        public boolean onlyUnboxes(Node child) {
            return child == key;
        }

        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            Object result = value.eval(frame);
            if (object instanceof ScriptArray array) {
                if (array.replace(k, result)) {
                    return result;
                }
            } else if (object instanceof Table table) {
                frame.run.scan(k);
                if (table.replaceSlot(k, result)) {
                    return result;
                }
            }
            frame.position = position;
            Assignments.set(frame, object, k, result, write);
            return result;
        }
    }

    public record CreateField(Expression target, SlotCache member, Expression value, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object result = value.eval(frame);
            frame.position = position;
            Assignments.create(frame, object, member, result);
            return result;
        }
    }

    public record CreateIndex(Expression target, Expression key, Expression value, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            Object result = value.eval(frame);
            frame.position = position;
            Assignments.create(frame, object, k, result);
            return result;
        }
    }
}
