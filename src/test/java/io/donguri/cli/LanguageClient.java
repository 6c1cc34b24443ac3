package io.donguri.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.donguri.runtime.Source;
import io.donguri.tools.Framing;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An editor, as far as tests and the benchmark need one. It waits for each answer. */
public final class LanguageClient {
    /** The faults that the server has logged. */
    final List<String> complaints = new ArrayList<>();

    private final InputStream in;
    private final OutputStream out;
    private final Map<String, JsonObject> published = new HashMap<>();
    private final Map<String, Integer> versions = new HashMap<>();
    private int id;

    public LanguageClient(InputStream in, OutputStream out, Path folder) throws IOException {
        this.in = new BufferedInputStream(in);
        this.out = out;
        Object nesting =
                Map.of("textDocument", Map.of("documentSymbol", Map.of("hierarchicalDocumentSymbolSupport", true)));
        request("initialize", Map.of("rootUri", folder.toUri().toString(), "capabilities", nesting));
        notify("initialized", Map.of());
    }

    public void open(String uri, String text) throws IOException {
        versions.put(uri, 1);
        published.remove(uri);
        notify(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri, "languageId", "", "version", 1, "text", text)));
    }

    /** Replaces part of the text, which is now as given. */
    public void edit(String uri, String text, int start, int end, String insertion) throws IOException {
        Object range = Map.of("start", position(text, start), "end", position(text, end));
        notify(
                "textDocument/didChange",
                Map.of(
                        "textDocument", Map.of("uri", uri, "version", versions.merge(uri, 1, Integer::sum)),
                        "contentChanges", List.of(Map.of("range", range, "text", insertion))));
    }

    /** Those of the current text. */
    public JsonArray diagnostics(String uri) throws IOException {
        while (!published.containsKey(uri)
                || (versions.containsKey(uri) && !published.get(uri).has("version"))
                || (versions.containsKey(uri)
                        && published.get(uri).get("version").getAsInt() != versions.get(uri))) {
            receive();
        }
        return published.get(uri).getAsJsonArray("diagnostics");
    }

    JsonArray nextDiagnostics(String uri) throws IOException {
        published.remove(uri);
        return diagnostics(uri);
    }

    /** The result, or else the error. */
    public JsonElement ask(String method, String uri, String text, int offset, Map<String, Object> more)
            throws IOException {
        Map<String, Object> parameters = new HashMap<>(more);
        parameters.put("textDocument", Map.of("uri", uri));
        parameters.put("position", position(text, offset));
        return request("textDocument/" + method, parameters);
    }

    JsonElement request(String method, Object parameters) throws IOException {
        send(new Gson().toJson(Map.of("jsonrpc", "2.0", "id", ++id, "method", method, "params", parameters)));
        JsonObject message = receive();
        while (message.has("method") || !message.has("id") || message.get("id").isJsonNull()) {
            message = receive();
        }
        return message.get(message.has("error") ? "error" : "result");
    }

    void notify(String method, Object parameters) throws IOException {
        send(new Gson().toJson(Map.of("jsonrpc", "2.0", "method", method, "params", parameters)));
    }

    void send(String message) throws IOException {
        Framing.write(out, message);
    }

    public void end() throws IOException {
        request("shutdown", Map.of());
        notify("exit", Map.of());
    }

    static Object position(String text, int offset) {
        Source source = new Source("", text);
        return Map.of("line", source.line(offset) - 1, "character", source.column(offset) - 1);
    }

    private JsonObject receive() throws IOException {
        JsonObject message = JsonParser.parseString(
                        Objects.requireNonNull(Framing.read(in, Integer.MAX_VALUE), "the server has ended"))
                .getAsJsonObject();
        String method = message.has("method") ? message.get("method").getAsString() : "";
        if (method.equals("textDocument/publishDiagnostics")) {
            published.put(
                    message.getAsJsonObject("params").get("uri").getAsString(), message.getAsJsonObject("params"));
        } else if (method.equals("window/logMessage")) {
            complaints.add(message.getAsJsonObject("params").get("message").getAsString());
        }
        return message;
    }
}
