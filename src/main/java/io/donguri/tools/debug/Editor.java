package io.donguri.tools.debug;

/** What a session tells the editor, from any thread. None of it may fail, or wait for long. */
public interface Editor {
    void stopped(Stop stop);

    /** The thread goes on although the editor did not say so. */
    void continued(DebuggedThread thread);

    void threadStarted(DebuggedThread thread);

    void loaded(Document document);

    /** The breakpoint has found its line. */
    void placed(Breakpoint breakpoint);

    void log(String line);

    /** The session has ended, since another editor has attached. */
    void replaced();
}
