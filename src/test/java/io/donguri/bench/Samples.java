package io.donguri.bench;

import java.util.Arrays;
import java.util.List;

/** What one process reported, in order. It is empty if the process failed, and its figures are then NaN. */
record Samples(List<Sample> all) {
    record Sample(double value, String checksum) {}

    double first() {
        return all.isEmpty() ? Double.NaN : all.get(0).value();
    }

    /** The median of the later half; the earlier half is warm-up. */
    double steady() {
        return median(
                all.stream().skip(all.size() / 2).mapToDouble(Sample::value).toArray());
    }

    static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return sorted.length == 0 ? Double.NaN : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
