package io.donguri.tools.coverage;

import java.util.ArrayList;
import java.util.List;

/** The tracefile that lcov's {@code genhtml} and most services read. */
public final class Lcov {
    private Lcov() {}

    public static String of(List<FileCounts> files) {
        StringBuilder text = new StringBuilder();
        for (FileCounts file : files) {
            // genhtml refuses a file that has no line.
            if (file.lineShare().total() > 0) {
                recordsOf(file).forEach(line -> text.append(line).append('\n'));
            }
        }
        return text.toString();
    }

    private static List<String> recordsOf(FileCounts file) {
        List<String> lines = new ArrayList<>(List.of("TN:", "SF:" + file.name.replaceAll("[\r\n]", " ")));
        List<FileCounts.FunctionCount> functions = file.functions();
        functions.forEach(function -> lines.add("FN:" + function.line() + "," + function.name()));
        functions.forEach(function -> lines.add("FNDA:" + function.calls() + "," + function.name()));
        addTotals(lines, "FN", file.functionShare());
        for (FileCounts.WayCount way : file.ways()) {
            lines.add("BRDA:" + way.line() + "," + way.block() + "," + way.way() + ","
                    + (way.isReached() ? way.times() : "-"));
        }
        addTotals(lines, "BR", file.branchShare());
        file.lines().forEach((line, times) -> lines.add("DA:" + line + "," + times));
        addTotals(lines, "L", file.lineShare());
        lines.add("end_of_record");
        return lines;
    }

    private static void addTotals(List<String> lines, String prefix, Share share) {
        lines.add(prefix + "F:" + share.total());
        lines.add(prefix + "H:" + share.hit());
    }
}
