package io.donguri.tools.lint;

import io.donguri.tools.reading.Finding.Severity;
import java.util.Map;
import java.util.Set;

/**
 * What a project says about the rules.
 *
 * @param severities of the rules that are not to have their usual one
 * @param globals names that the host supplies
 */
public record LintSettings(Set<Rule> off, Map<Rule, Severity> severities, Set<String> globals) {
    public static final LintSettings USUAL = new LintSettings(Set.of(), Map.of(), Set.of());
}
