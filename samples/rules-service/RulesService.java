import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.donguri.api.DonguriException;
import io.donguri.api.NamedFunction;
import io.donguri.api.Options;
import io.donguri.api.ScriptFunction;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Loaders;
import io.donguri.engine.SquirrelEngineFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Prices orders by each tenant's own rules: {@code POST /TENANT} with JSON runs the module {@code tenants/TENANT}.
 *
 * <p>With the arguments {@code PORT FOLDER} it serves until it is ended. With none it answers a few requests of its own.
 */
public class RulesService {
    private static final int LARGEST_REQUEST = 64 << 10;

    /** Requests wait for their tenant's turn on a thread each, so one whose rule hangs must not get many. */
    private static final int MOST_REQUESTS_EACH = 8;

    private record Tenant(ScriptFunction handler, Semaphore room) {}

    private final Path rules;
    private final Options options;
    private final Map<String, Tenant> tenants = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    RulesService(int port, Path rules) throws IOException {
        this.rules = rules;
        this.options = Options.none()
                .withLoader(Loaders.folder(rules))
                .with("limit.time", Duration.ofSeconds(3))
                .with("limit.memory", 2_000_000);
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 2) {
            RulesService service = new RulesService(Integer.parseInt(arguments[0]), Path.of(arguments[1]));
            System.out.println(service.address());
            return;
        }
        RulesService service = new RulesService(0, Path.of("samples/rules-service/rules"));
        try {
            service.demonstrate();
        } finally {
            service.server.stop(0);
            service.threads.shutdown();
        }
    }

    private void serve(HttpExchange exchange) throws IOException {
        String name = exchange.getRequestURI().getPath().substring(1);
        byte[] body = exchange.getRequestBody().readNBytes(LARGEST_REQUEST + 1);
        if (!name.matches("[a-z0-9]+") || !Files.exists(rules.resolve("tenants/" + name + ".nut"))) {
            respond(exchange, 404, "there is no such tenant");
            return;
        }
        Tenant tenant = tenants.computeIfAbsent(name, this::newTenant);
        if (body.length > LARGEST_REQUEST) {
            respond(exchange, 413, "the request is too large");
        } else if (!tenant.room.tryAcquire()) {
            respond(exchange, 429, "this tenant has too many requests");
        } else {
            var unused = tenant.handler
                    .callAsyncIn(threads, new String(body, UTF_8))
                    .whenComplete((answer, failure) -> {
                        tenant.room.release();
                        respond(
                                exchange,
                                failure == null ? 200 : 500,
                                failure == null ? (String) answer : explain(failure));
                    });
        }
    }

    private Tenant newTenant(String name) {
        DonguriEngine engine = new SquirrelEngineFactory().getScriptEngine(options);
        engine.put("rule", "tenants/" + name);
        engine.put("taxRate", new NamedFunction("taxRate", 1, call -> call.await(taxRate(call.getString(0)))));
        try {
            // Each request asks for the module, and so gets its newest version that works.
            Object handler = engine.eval("return @(body) JSON.stringify(require(rule)(JSON.parse(body)))");
            return new Tenant((ScriptFunction) handler, new Semaphore(MOST_REQUESTS_EACH));
        } catch (DonguriException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Stands for a call to another service. */
    private CompletionStage<Integer> taxRate(String region) {
        return CompletableFuture.supplyAsync(
                () -> region.equals("JP") ? 10 : 0,
                CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS, threads));
    }

    private static String explain(Throwable failure) {
        return failure instanceof DonguriException e
                ? e.limit().map(limit -> "stopped by " + limit).orElse(e.reason())
                : "internal error";
    }

    private static void respond(HttpExchange exchange, int status, String text) {
        try (exchange) {
            byte[] bytes = text.getBytes(UTF_8);
            exchange.getResponseHeaders()
                    .set("Content-Type", status == 200 ? "application/json" : "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        } catch (IOException clientHasGone) {
            // There is nobody left to tell.
        }
    }

    private String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    private void demonstrate() throws IOException, InterruptedException {
        HttpClient client =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
        String order = """
                {"id": 9007199254740993, "region": "JP", "items": [{"price": 500, "count": 2}]}""";
        for (String tenant : List.of("acorn", "chestnut", "hoarder", "looper", "acorn")) {
            HttpRequest request = HttpRequest.newBuilder(URI.create(address() + tenant))
                    .POST(HttpRequest.BodyPublishers.ofString(order))
                    .build();
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            System.out.println(tenant + " " + response.statusCode() + " " + response.body());
        }
    }
}
