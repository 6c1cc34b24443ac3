package io.donguri.tools.dap;

import io.donguri.tools.debug.DebugSession;
import io.donguri.tools.debug.Debugger;
import io.donguri.tools.debug.SourceMap;

/** What an editor has launched, or has attached to. */
interface Debuggee {
    Debugger debugger();

    SourceMap.Settings mapping();

    /** The editor has set its breakpoints. */
    void start(DebugSession session);

    /** The editor wants it ended. False if it is not the editor's to end. */
    boolean terminate();
}
