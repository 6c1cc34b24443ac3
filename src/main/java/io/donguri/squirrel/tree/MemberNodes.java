package io.donguri.squirrel.tree;

import io.donguri.interop.Host;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.runtime.Site;
import io.donguri.runtime.value.NumberCell;
import io.donguri.runtime.value.Rope;
import io.donguri.runtime.value.SlotCache;
import io.donguri.runtime.value.SlotMap;
import io.donguri.squirrel.value.Assignments;
import io.donguri.squirrel.value.Assignments.Write;
import io.donguri.squirrel.value.Coroutine;
import io.donguri.squirrel.value.Library;
import io.donguri.squirrel.value.Lookups;
import io.donguri.squirrel.value.Lookups.Use;
import io.donguri.squirrel.value.MemberSite;
import io.donguri.squirrel.value.QuickLookups;
import io.donguri.squirrel.value.ScriptArray;
import io.donguri.squirrel.value.Table;
import io.donguri.tree.Expression;

/** Reading and writing members and elements. A bare name that is no variable is a member of {@code this}. */
public final class MemberNodes {
    private static final int GLOBAL = MemberSite.GLOBAL;
    private static final int ELSEWHERE = GLOBAL << 1;

    private static final int ELEMENT = 1;
    private static final int SLOT = 2;
    private static final int CHARACTER = 4;

    private MemberNodes() {}

    /** For a name that is not where such a node looks first. */
    @Inline
    public static Object readFurther(Frame frame, Object object, MemberSite member, Use use, int position) {
        if (use.isOnThis && member.mayMeet(GLOBAL)) {
            Object global = QuickLookups.global(frame.function, object, member);
            if (global != null) {
                return global;
            }
        }
        if (member.mayMeet(Site.LEARNING)) {
            member.learnCells(QuickLookups.stored(frame, object, member, use.isOnThis));
        }
        if (member.mayMeet(ELSEWHERE)) {
            Object found = QuickLookups.anyMember(object, member);
            if (found != null) {
                member.meet(ELSEWHERE);
                return found;
            }
        }
        member.meetOther();
        frame.position = position;
        return Lookups.get(frame, object, member, use);
    }

    public record GetField(Expression target, MemberSite member, Use use, int position) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            int cells = member.cells;
            if (!NumberCell.areOfOneKind(cells)) {
                Object value = cells == NumberCell.NONE
                        ? QuickLookups.own(object, member)
                        : NumberCell.plainValue(QuickLookups.stored(frame, object, member, use.isOnThis));
                return value != null ? value : readFurther(frame, object, member, use, position);
            }
            Object stored = QuickLookups.stored(frame, object, member, use.isOnThis);
            if (stored != null && NumberCell.fits(cells, stored)) {
                return NumberCell.read(cells, stored);
            }
            member.meetOther();
            member.learnCells(stored);
            frame.position = position;
            return Lookups.get(frame, object, member, use);
        }
    }

    /** A member that is about to be called: look first where the functions are. */
    public record GetMethod(Expression target, MemberSite member, Use use, Library library, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object known = member.ofArrays;
            if (known != null && object instanceof ScriptArray) {
                return known;
            }
            known = member.ofStrings;
            if (known != null && Rope.isString(object)) {
                return known;
            }
            known = member.ofFloats;
            if (known != null && object instanceof Double) {
                return known;
            }
            known = member.ofIntegers;
            if (known != null && object instanceof Long) {
                return known;
            }
            known = member.ofTables;
            if (known != null && QuickLookups.isTableWithout(object, member)) {
                return known;
            }
            known = member.ofThreads;
            if (known != null && object instanceof Coroutine) {
                return known;
            }
            Object method = member.javaMethod != null ? Host.knownMethod(object, member) : null;
            if (method != null) {
                return method;
            }
            if (member.mayMeet(SlotCache.IN_PLACE | SlotCache.MOVED)) {
                method = QuickLookups.own(QuickLookups.methodsOf(object), member);
                if (method != null) {
                    return method;
                }
            }
            method = member.mayMeet(Site.LEARNING) ? member.learnBuiltIn(library, object) : null;
            return method != null ? method : readFurther(frame, object, member, use, position);
        }
    }

    public record GetIndex(Expression target, Expression key, Use use, boolean signedBytes, int position, Site site)
            implements Expression {
        public GetIndex(Expression target, Expression key, Use use, boolean signedBytes, int position) {
            this(target, key, use, signedBytes, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            if (site.mayMeet(ELEMENT) && object instanceof ScriptArray array && k instanceof Long index) {
                Object element = QuickLookups.element(array, index);
                if (element != null) {
                    site.meet(ELEMENT);
                    return element;
                }
            }
            Object value = site.mayMeet(SLOT) ? QuickLookups.slot(object, k) : null;
            if (value != null) {
                site.meet(SLOT);
                return value;
            }
            if (site.mayMeet(CHARACTER) && k instanceof Long index) {
                int code = QuickLookups.character(object, index);
                if (code >= 0) {
                    site.meet(CHARACTER);
                    return (long) (signedBytes ? (byte) code : code);
                }
            }
            site.meetOther();
            frame.position = position;
            frame.run.scan(k);
            return Lookups.get(frame, object, k, use);
        }
    }

    /** With {@code computes}, the value comes from arithmetic, and so is best kept in a {@link NumberCell}. */
    public record SetField(
            Expression target, SlotCache member, Expression value, boolean computes, Write write, int position)
            implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object result = value.eval(frame);
            if (object instanceof SlotMap map && replace(map, result)) {
                return result;
            }
            if (write == Write.ON_THIS && member.mayMeet(GLOBAL)) {
                Table globals = QuickLookups.globalsBehind(frame.function, object, member);
                if (globals != null && replace(globals, result)) {
                    member.meet(GLOBAL);
                    return result;
                }
            }
            member.meetOther();
            frame.position = position;
            Assignments.set(frame, object, member, result, write);
            return result;
        }

        private boolean replace(SlotMap map, Object result) {
            int index = SlotCache.locate(member, map);
            if (index < 0) {
                return false;
            }
            if (computes) {
                NumberCell.store(map, index, result);
            } else {
                map.values[index] = result;
            }
            return true;
        }
    }

    public record SetIndex(Expression target, Expression key, Expression value, Write write, int position, Site site)
            implements Expression {
        public SetIndex(Expression target, Expression key, Expression value, Write write, int position) {
            this(target, key, value, write, position, new Site());
        }

        @Override
        public Object eval(Frame frame) {
            Object object = target.eval(frame);
            Object k = key.eval(frame);
            Object result = value.eval(frame);
            if (site.mayMeet(ELEMENT)
                    && object instanceof ScriptArray array
                    && k instanceof Long index
                    && array.has(index)) {
                site.meet(ELEMENT);
                array.items[index.intValue()] = result;
                return result;
            }
            if (site.mayMeet(SLOT)
                    && object instanceof Table table
                    && QuickLookups.isQuickKey(k)
                    && table.replaceSlot(k, result)) {
                site.meet(SLOT);
                return result;
            }
            site.meetOther();
            frame.position = position;
            frame.run.scan(k);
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
            if (QuickLookups.takesSlot(frame.run, object, k)) {
                ((Table) object).put(k, result);
                return result;
            }
            frame.position = position;
            Assignments.create(frame, object, k, result);
            return result;
        }
    }
}
