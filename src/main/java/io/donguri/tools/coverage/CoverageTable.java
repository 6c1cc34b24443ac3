package io.donguri.tools.coverage;

import io.donguri.tools.Columns;
import io.donguri.tools.ScriptFolders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The report for a terminal. */
public final class CoverageTable {
    private static final int MOST_GAPS = 8;

    private CoverageTable() {}

    public static String of(List<FileCounts> files) {
        Columns table = new Columns("Lines", "Functions", "Branches", "File");
        for (FileCounts file : files) {
            String note = file.fault.isEmpty() ? gapsIn(file) : " (" + file.fault + ")";
            add(table, List.of(file), ScriptFolders.shown(file.name) + note);
        }
        add(table, files, "All files");
        return table.toString();
    }

    private static void add(Columns table, List<FileCounts> files, String name) {
        table.add(
                Share.sum(files, FileCounts::lineShare).toString(),
                Share.sum(files, FileCounts::functionShare).toString(),
                Share.sum(files, FileCounts::branchShare).toString(),
                name);
    }

    /** The stretches of lines that did not run, if some did. */
    private static String gapsIn(FileCounts file) {
        List<String> gaps = new ArrayList<>();
        int first = 0;
        for (Map.Entry<Integer, Long> line : file.lines().entrySet()) {
            if (line.getValue() > 0) {
                first = 0;
            } else if (first == 0) {
                first = line.getKey();
                gaps.add(String.valueOf(first));
            } else {
                gaps.set(gaps.size() - 1, first + "-" + line.getKey());
            }
        }
        if (gaps.isEmpty() || file.lineShare().hit() == 0) {
            return "";
        }
        String listed = String.join(", ", gaps.subList(0, Math.min(gaps.size(), MOST_GAPS)));
        return " (not run: " + listed + (gaps.size() > MOST_GAPS ? ", ..." : "") + ")";
    }
}
