package io.donguri.bench;

/** The few pieces of script text that differ by language. */
enum Syntax {
    SQUIRREL("nut", "local"),
    TJS2("tjs", "var"),
    JAVASCRIPT("js", "var"),
    LUA("lua", "local");

    final String extension;
    final String local;

    Syntax(String extension, String local) {
        this.extension = extension;
        this.local = local;
    }

    /** A whole script whose result is the expression. */
    String result(String expression) {
        return (this == JAVASCRIPT ? "" : "return ") + expression + ";";
    }

    String function(String header, String body) {
        return "function " + header + (this == LUA ? " " + body + " end\n" : " { " + body + " }\n");
    }

    /** Runs the body with {@code i} from 0 up to the count. */
    String repeat(String count, String body) {
        return this == LUA
                ? "for i = 0, " + count + " - 1 do " + body + " end "
                : "for (" + local + " i = 0; i < " + count + "; i++) { " + body + " } ";
    }

    String methodCall(String target, String call) {
        return target + (this == LUA ? ":" : ".") + call;
    }

    /** Makes a native interpreter print one sample for each evaluation of the expression. */
    String nativeDriver(String expression, int calls) {
        String pass = this == SQUIRREL
                ? "local start = clock(), result = %s; print(\"%s\" + (clock() - start) * 1000 + \" \" + result + \"\\n\");"
                : "var start = System.getTickCount(), result = %s;"
                        + " Debug.message(\"%s\" + (System.getTickCount() - start) + \" \" + result);";
        return repeat(String.valueOf(calls), pass.formatted(expression, Probe.MARK));
    }
}
