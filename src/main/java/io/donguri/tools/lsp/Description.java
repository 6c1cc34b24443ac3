package io.donguri.tools.lsp;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What an editor shows of a name.
 *
 * @param parameters each as it stands in the signature; null for what is no function
 * @param doc Markdown
 */
record Description(String signature, @Nullable List<String> parameters, Supplier<String> doc) {
    static Description plain(String signature) {
        return new Description(signature, null, () -> "");
    }
}
