package io.donguri.tools.reading;

import io.donguri.runtime.Range;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The labels of a KAG scenario, and the places to which it jumps. */
public record ScenarioLinks(Set<String> labels, List<Jump> jumps) {
    /** Without a storage it stays in its file. One of the two is there. */
    public record Jump(@Nullable Written storage, @Nullable Written target) {}

    public record Written(String text, Range range) {}
}
