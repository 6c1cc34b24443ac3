package io.donguri.tools.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import io.donguri.runtime.Range;
import java.util.Set;

/** The labels of a KAG scenario, and the places to which it jumps. */
public record ScenarioLinks(Set<String> labels, List<Jump> jumps) {
    /** Without a storage it stays in its file. One of the two is there. */
    public record Jump(@Nullable Written storage, @Nullable Written target) {}

    public record Written(String text, Range range) {}
}
