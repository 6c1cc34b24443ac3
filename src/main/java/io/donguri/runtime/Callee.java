package io.donguri.runtime;

/** What a {@link Frame} runs, as far as a stack trace cares. */
public interface Callee {
    /** Stands for the Java code at the bottom of every run. */
    Callee HOST = new Callee() {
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
