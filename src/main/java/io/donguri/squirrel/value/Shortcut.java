package io.donguri.squirrel.value;

import io.donguri.runtime.Inline;
import io.donguri.runtime.Run;
import io.donguri.runtime.Unweighed;
import io.donguri.runtime.value.Nil;
import io.donguri.runtime.value.Rope;

/** What a built-in function does in its commonest case, in a form that freezing can copy into the caller. */
@Unweighed
public record Shortcut(Operation operation, Build build) {
    public enum Operation {
        ARRAY_LENGTH(0) {
            @Override
            public boolean accepts(Object self, Object argument) {
                return self instanceof ScriptArray;
            }

            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return (long) ((ScriptArray) self).size;
            }
        },
        STRING_LENGTH(0) {
            @Override
            public boolean accepts(Object self, Object argument) {
                return Rope.isString(self);
            }

            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return (long) Rope.lengthOf(self);
            }
        },
        APPEND(1) {
            @Override
            public boolean accepts(Object self, Object argument) {
                return self instanceof ScriptArray;
            }

            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                ((ScriptArray) self).add(run, argument);
                return build.returnsThis() ? self : Nil.NULL;
            }
        },
        POP(0) {
            @Override
            public boolean accepts(Object self, Object argument) {
                return self instanceof ScriptArray array && array.size > 0;
            }

            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return ((ScriptArray) self).remove(((ScriptArray) self).size - 1);
            }
        },
        TO_INTEGER(0) {
            @Override
            public boolean accepts(Object self, Object argument) {
                return self instanceof Double;
            }

            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return build.profile().toInteger((Double) self);
            }
        },
        TO_FLOAT(0) {
            @Override
            public boolean accepts(Object self, Object argument) {
                return self instanceof Long;
            }

            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return build.profile().toFloat((Long) self);
            }
        },
        SQUARE_ROOT(1) {
            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return build.profile().round(Math.sqrt((Double) argument));
            }
        },
        FLOOR(1) {
            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return Math.floor((Double) argument);
            }
        },
        MAGNITUDE(1) {
            @Override
            public Object apply(Run run, Build build, Object self, Object argument) {
                return Math.abs((Double) argument);
            }
        };

        public final int argumentCount;

        Operation(int argumentCount) {
            this.argumentCount = argumentCount;
        }

        /** Unless an operation says otherwise, it takes one float. */
        @Inline
        public boolean accepts(Object self, Object argument) {
            return argument instanceof Double;
        }

        @Inline
        public abstract Object apply(Run run, Build build, Object self, Object argument);
    }
}
