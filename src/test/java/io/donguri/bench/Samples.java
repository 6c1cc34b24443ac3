package io.donguri.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What one process reported, in order. It is empty if the process failed, and its figures are then NaN. */
record Samples(List<Sample> all) {
    record Sample(double value, String checksum) {}

    private static final double NEARLY = 1.25;
    private static final int STRETCH = 5;

    Set<String> checksums() {
        return all.stream().map(Sample::checksum).collect(Collectors.toSet());
    }

    /** The calls that a process would have made if it had stopped after that time and that many calls. */
    Samples within(double time, int calls) {
        int count = 0;
        for (double spent = 0; count < all.size() && (count < calls || spent < time); count++) {
            spent += all.get(count).value();
        }
        return new Samples(all.subList(0, count));
    }

    /** The time until the end of the first call that is nearly at steady speed, as are most of the next few. */
    double timeToSteady() {
        double[] values = all.stream().mapToDouble(Sample::value).toArray();
        double bound = NEARLY * steady();
        double spent = 0;
        for (int i = 0; i < values.length; i++) {
            spent += values[i];
            if (values[i] <= bound
                    && median(Arrays.copyOfRange(values, i, Math.min(i + STRETCH, values.length))) <= bound) {
                return spent;
            }
        }
        return Double.NaN;
    }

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
