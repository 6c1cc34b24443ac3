package io.donguri.bench;

import static io.donguri.bench.Report.number;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows how Donguri's costs grow with the size of a job, and what freezing does to a large program. */
record GrowthComparison(Launcher launcher, List<Contestant> contestants) {
    private static final int FUNCTIONS = 3_000;

    void print() {
        Report report =
                new Report(contestants.stream().filter(Contestant::freezes).toList());
        report.header("ten times the size: time, allocation");
        report.row("parsing", growth(2_000, CompileComparison::table));
        report.row("appending to a string", growth(200_000, GrowthComparison::appending));
        report.row("filling and emptying a table", growth(30_000, GrowthComparison::filling));
        report.row("appending to a string and looking at it", growth(100_000, GrowthComparison::looking));
        report.row("deleting and adding one key", growth(30_000, GrowthComparison::replacing));
        report.row("walking an emptied table", growth(30_000, GrowthComparison::walkingEmptied));
        report.row("keys that share a hash code", growth(6_000, GrowthComparison::colliding));
        report.row("objects of different shapes", growth(3_000, GrowthComparison::shapes));
        report.row(FUNCTIONS + " warm functions, hot over never", this::manyFunctions);
    }

    private Function<Contestant, String> growth(int size, BiFunction<Syntax, Integer, String> script) {
        return contestant -> {
            Samples small = evaluate(contestant, script.apply(contestant.syntax(), size));
            Samples large = evaluate(contestant, script.apply(contestant.syntax(), size * 10));
            return number(large.steady() / small.steady()) + ", " + number(allocated(large) / allocated(small));
        };
    }

    private Samples evaluate(Contestant contestant, String script) {
        return launcher.probe(contestant, "evaluate", launcher.write("job", script), launcher.effort.compileMillis());
    }

    private static double allocated(Samples samples) {
        List<Samples.Sample> all = samples.all();
        return all.isEmpty()
                ? Double.NaN
                : Double.parseDouble(all.get(all.size() - 1).checksum());
    }

    private static String appending(Syntax syntax, int size) {
        return job(
                syntax,
                syntax.local + " text = \"\"; " + syntax.repeat(String.valueOf(size), "text += \"item \" + i;"));
    }

    private static String filling(Syntax syntax, int size) {
        String count = String.valueOf(size);
        return job(
                syntax,
                syntax.local + " table = " + empty(syntax) + "; "
                        + syntax.repeat(count, "table[\"key\" + i]" + creates(syntax) + "i;")
                        + syntax.repeat(count, "delete table[\"key\" + i];"));
    }

    private static String looking(Syntax syntax, int size) {
        String end = syntax == Syntax.TJS2 ? "text.substr(text.length - 4)" : "text.slice(-4)";
        return job(
                syntax,
                syntax.local + " text = \"item\"; "
                        + syntax.repeat(
                                String.valueOf(size),
                                "if (text != \"\" && text[0] == text[0] && " + end
                                        + " == \"item\") text += \",\"; text += \"item\";"));
    }

    private static String replacing(Syntax syntax, int size) {
        return job(
                syntax,
                filledTable(syntax, size)
                        + syntax.repeat(String.valueOf(size), "delete table[7]; table[7]" + creates(syntax) + "i;"));
    }

    /** The first and the last key stay. */
    private static String walkingEmptied(Syntax syntax, int size) {
        String walk = syntax == Syntax.TJS2 ? "[].assign(table);" : "foreach (value in table) {}";
        return job(
                syntax,
                filledTable(syntax, size)
                        + syntax.repeat(String.valueOf(size - 2), "delete table[i + 1];")
                        + syntax.repeat(String.valueOf(size), walk));
    }

    /** "Aa" and "BB" have one hash code, and so have all texts of as many of them. */
    private static String colliding(Syntax syntax, int size) {
        String key = IntStream.range(0, 17)
                .mapToObj(bit -> "((i >> " + bit + ") & 1 ? \"Aa\" : \"BB\")")
                .collect(Collectors.joining(" + "));
        return job(
                syntax,
                syntax.local + " table = " + empty(syntax) + "; "
                        + syntax.repeat(String.valueOf(size), "table[" + key + "]" + creates(syntax) + "i;"));
    }

    private static String filledTable(Syntax syntax, int size) {
        return syntax.local + " table = " + empty(syntax) + "; "
                + syntax.repeat(String.valueOf(size), "table[i]" + creates(syntax) + "i;");
    }

    /** The names are in the source, so each object takes transitions of its own. */
    private static String shapes(Syntax syntax, int size) {
        String one =
                "o = " + empty(syntax) + "; o.a@" + creates(syntax) + "1; o.b@" + creates(syntax) + "2; all.push(o);\n";
        return job(
                syntax,
                IntStream.range(0, size)
                        .mapToObj(i -> one.replace("@", String.valueOf(i)))
                        .collect(Collectors.joining("", syntax.local + " all = [], o;\n", "")));
    }

    private static String empty(Syntax syntax) {
        return syntax == Syntax.TJS2 ? "%[]" : "{}";
    }

    private static String creates(Syntax syntax) {
        return syntax == Syntax.TJS2 ? " = " : " <- ";
    }

    private static String job(Syntax syntax, String body) {
        return syntax.function("job()", body) + "job();";
    }

    /** Times whole runs from a cold start, in pairs. Each function is called 10,000 times. */
    private String manyFunctions(Contestant contestant) {
        Syntax syntax = contestant.syntax();
        StringBuilder script = new StringBuilder();
        StringBuilder pass = new StringBuilder();
        for (int f = 0; f < FUNCTIONS; f++) {
            String body = "if (n % 3 == 0) n = n * @ + 1; else n = n + step * @; return (n + step) % 1000003;";
            script.append(syntax.function("f" + f + "(n, step)", body.replace("@", String.valueOf(f))));
            pass.append("n = f").append(f).append("(n, i);\n");
        }
        script.append(syntax.function(
                "run()", syntax.local + " n = 1; " + syntax.repeat("10000", pass.toString()) + "return n;"));
        Path file = launcher.write("large", script.toString());
        double[] ratios = new double[launcher.effort.calls()];
        Arrays.setAll(ratios, pair -> firstCall(contestant, file) / firstCall(contestant.withoutFreezing(), file));
        return number(Samples.median(ratios));
    }

    private double firstCall(Contestant contestant, Path program) {
        return launcher.probe(contestant, "program", program, "", 1, 0).first();
    }
}
