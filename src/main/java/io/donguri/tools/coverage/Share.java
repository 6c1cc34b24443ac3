package io.donguri.tools.coverage;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** How many of some things ran. */
public record Share(int hit, int total) {
    static Share of(Collection<Long> counts) {
        return new Share((int) counts.stream().filter(count -> count > 0).count(), counts.size());
    }

    public static Share sum(List<FileCounts> files, Function<FileCounts, Share> share) {
        return files.stream().map(share).reduce(new Share(0, 0), (a, b) -> new Share(a.hit + b.hit, a.total + b.total));
    }

    /** Rounded down, so that 100% means all. */
    @Override
    public String toString() {
        long permille = total == 0 ? 0 : 1000L * hit / total;
        return total == 0
                ? "-"
                : hit + "/" + total + String.format(Locale.ROOT, " %3d.%d%%", permille / 10, permille % 10);
    }
}
