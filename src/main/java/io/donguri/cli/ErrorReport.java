package io.donguri.cli;

import io.donguri.api.DonguriException;
import io.donguri.api.DonguriException.Call;
import io.donguri.runtime.Source;
import io.donguri.tools.reading.Finding;
import java.util.List;

/** A failure as the user reads it: {@code file:line:column: message}, the source line, hints, and the call stack. */
final class ErrorReport {
    private static final int MOST_CALL_LINES = 20;

    /** More than an {@link Excerpt} shows on either side. */
    private static final int NEAR = 200;

    private final StringBuilder text = new StringBuilder();
    private final Style style;

    private ErrorReport(Style style) {
        this.style = style;
    }

    static String of(DonguriException failure, Style style) {
        return of(failure, "donguri", style);
    }

    static String of(DonguriException failure, String placeIfUnknown, Style style) {
        ErrorReport report = new ErrorReport(style);
        List<Call> calls = failure.callStack();
        report.headline(calls.isEmpty() ? placeIfUnknown : placeOf(calls.get(0)), failure.reason());
        if (!calls.isEmpty()) {
            failure.sourceLine()
                    .ifPresent(line -> report.excerpt(line, calls.get(0).column()));
        }
        failure.suggestion().ifPresent(name -> report.hint("did you mean '" + name + "'?"));
        report.hintAtEncoding(failure.reason());
        report.callStack(
                calls.stream().filter(call -> !call.function().isEmpty()).toList());
        return report.text.toString();
    }

    static String of(Finding finding, Source source, Style style) {
        ErrorReport report = new ErrorReport(style);
        int position = finding.range().start();
        String place = source.name() + ":" + source.line(position) + ":" + source.column(position);
        if (finding.severity() == Finding.Severity.ERROR) {
            report.headline(place, finding.message());
        } else {
            report.line(style.place(Excerpt.printable(place) + ":") + " "
                    + style.warning(finding.severity().word() + ":") + " " + Excerpt.printable(finding.message()) + " "
                    + style.faint("[" + finding.rule() + "]"));
        }
        if (!source.text().isEmpty()) {
            // A minified file is one line, with all its findings in it.
            int start = Math.max(source.lineStart(source.line(position)), position - NEAR);
            String near = source.text().substring(start, Math.min(source.text().length(), position + NEAR));
            report.excerpt(near.lines().findFirst().orElse(""), position - start + 1);
        }
        if (finding.hint() != null) {
            report.hint(finding.hint());
        }
        report.hintAtEncoding(finding.message());
        return report.text.toString();
    }

    private void hintAtEncoding(String reason) {
        if (reason.contains("option 'encoding'")) {
            hint("on the command line, that is " + EngineFlags.flagOf("encoding") + " CHARSET");
        }
    }

    private void headline(String place, String reason) {
        line(style.place(Excerpt.printable(place) + ":") + " " + style.error(Excerpt.printable(reason)));
    }

    private void excerpt(String sourceLine, int column) {
        Excerpt excerpt = Excerpt.of(sourceLine, column);
        line("    " + excerpt.text());
        line("    " + " ".repeat(excerpt.caretOffset()) + style.error("^"));
    }

    private void hint(String hint) {
        line("  " + style.hint(Excerpt.printable(hint)));
    }

    private void callStack(List<Call> calls) {
        int next = 0;
        for (int lines = 0; next < calls.size() && lines < MOST_CALL_LINES; lines++) {
            Call call = calls.get(next);
            int first = next;
            while (next < calls.size() && calls.get(next).equals(call)) {
                next++;
            }
            // A failure keeps only the innermost calls, so the last repetition may have gone on.
            String times =
                    next - first == 1 ? "" : ", " + (next - first) + (next == calls.size() ? "+" : "") + " times";
            line("  at " + Excerpt.printable(call.function()) + " "
                    + style.faint("(" + Excerpt.printable(placeOf(call)) + ")" + times));
        }
        if (next < calls.size()) {
            line("  ...");
        }
    }

    private void line(String line) {
        text.append(line).append('\n');
    }

    private static String placeOf(Call call) {
        return call.fileName() + ":" + call.line() + ":" + call.column();
    }
}
