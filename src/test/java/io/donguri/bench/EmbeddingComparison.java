package io.donguri.bench;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Measures what a host pays around its scripts. */
record EmbeddingComparison(Launcher launcher, List<Contestant> contestants) {
    void print() {
        Report report =
                new Report(contestants.stream().filter(Contestant::isJvm).toList());
        report.header("cost");
        report.row("cold start to first result, ms", this::coldStart);
        report.row("new engine and new text, warm, us", probe("create", syntax -> syntax.result("1+" + Probe.NUMBER)));
        report.row("compiled rule, fresh Bindings, us", probe("rule", syntax -> syntax.result("price * qty > 100")));
        report.row("invokeFunction, ns", this::invocation);
        report.row("heap per idle engine, KB", probe("memory", syntax -> syntax.result("1+1")));
        report.row("a Java method from a script, ns", probe("java", EmbeddingComparison::javaCalls));
        report.row("throughput, two threads over one", probe("threads", EmbeddingComparison::busyRule));
    }

    private String coldStart(Contestant contestant) {
        return Report.number(Samples.median(IntStream.range(0, launcher.effort.coldStarts())
                .mapToDouble(i -> launcher.probe(
                                contestant, "cold", contestant.syntax().result("1+1"))
                        .first())
                .toArray()));
    }

    /** The best of three processes, since the code that HotSpot arrives at differs between them. */
    private String invocation(Contestant contestant) {
        String script = contestant.syntax().function("add(a, b)", "return a + b;");
        return Report.number(IntStream.range(0, 3)
                .mapToDouble(i -> launcher.probe(contestant, "invoke", script, launcher.effort.probeMillis())
                        .steady())
                .min()
                .orElseThrow());
    }

    private Function<Contestant, String> probe(String kind, Function<Syntax, String> script) {
        return contestant -> Report.number(
                launcher.probe(contestant, kind, script.apply(contestant.syntax()), launcher.effort.probeMillis())
                        .steady());
    }

    private static String javaCalls(Syntax syntax) {
        String loop =
                syntax.repeat(String.valueOf(Probe.JAVA_CALLS), "n = " + syntax.methodCall("host", "next(n)") + ";");
        return syntax.function("run()", syntax.local + " n = 0; " + loop + "return n;");
    }

    /** Sums 0 to 999 and adds {@code qty}. */
    private static String busyRule(Syntax syntax) {
        String body = syntax.local + " sum = qty; " + syntax.repeat("1000", "sum = sum + i;") + "return sum;";
        return syntax.function("total()", body) + syntax.result("total()");
    }
}
