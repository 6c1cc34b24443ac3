package io.donguri.runtime;

/** What a {@link Frame} runs, as far as a stack trace cares. */
public interface ScriptFunction {
    /** Stands for the Java code at the bottom of every run. */
    ScriptFunction HOST = new ScriptFunction() {
        private final Source source = new Source("<java>", "");

        @Override
        public String name() {
            return "<java>";
        }

        @Override
        public Source source() {
            return source;
        }
    };

    String name();

    Source source();
}
