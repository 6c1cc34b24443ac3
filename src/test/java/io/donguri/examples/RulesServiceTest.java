package io.donguri.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.testing.ChildJvm;
import io.donguri.testing.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts the sample in a heap of 256 MB, and has three of its fifty tenants misbehave. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RulesServiceTest {
    private static final Path SAMPLE = Path.of("samples/rules-service");
    private static final int WELL_BEHAVED = 47;
    private static final int REQUESTS_EACH = 150;

    @TempDir
    Path folder;

    private final HttpClient client = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private String address;

    @Test
    void everyOtherTenantsAnswersStayRight() throws Exception {
        Path rules = folder.resolve("rules");
        try (Stream<Path> files = Files.walk(SAMPLE.resolve("rules"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(SAMPLE.relativize(file).toString()));
            }
        }
        for (int i = 0; i < WELL_BEHAVED; i++) {
            deploy("t" + i, discounting(i));
        }
        deploy("edited", discounting(50));
        Process service = ChildJvm.start(
                List.of(),
                "-Xmx256m",
                "-Dsun.net.httpserver.nodelay=true",
                SAMPLE.resolve("RulesService.java").toString(),
                "0",
                rules.toString());
        try (BufferedReader log = service.inputReader(UTF_8)) {
            address = log.readLine();
            assertTrue(address.startsWith("http://127.0.0.1:"), address);
            Threads.start(() -> log.transferTo(Writer.nullWriter())).isDone();
            assertEquals(answer(0, 50) + "1}", post("edited", 0));

            Future<String> looper = Threads.start(() -> post("looper", 0));
            Future<?> others = Threads.start(this::hoardAndEdit);
            Set<String> quotes = ConcurrentHashMap.newKeySet();
            Threads.onThreads(REQUESTS_EACH, n -> {
                int tenant = n % WELL_BEHAVED;
                String answer = post("t" + tenant, n);
                assertTrue(answer.startsWith(answer(n, tenant)), answer);
                // Its count is its own: no number comes twice, and none is higher than its share of the requests.
                int quote = Integer.parseInt(answer.replaceAll(".*:|}", ""));
                assertTrue(
                        quotes.add(tenant + " " + quote) && quote <= Threads.COUNT * REQUESTS_EACH / WELL_BEHAVED + 1,
                        answer);
            });
            others.get();
            assertEquals("500 stopped by limit.time", looper.get());
            service.destroyForcibly();
        } finally {
            service.destroyForcibly();
        }
    }

    private boolean hoardAndEdit() throws Exception {
        for (int i = 0; i < 40; i++) {
            assertEquals("500 stopped by limit.memory", post("hoarder", i));
            deploy("edited", i % 2 == 0 ? "return function(order) {" : "throw \"not ready\"");
            assertEquals(answer(i, 50) + (i + 2) + "}", post("edited", i));
        }
        deploy("edited", discounting(10));
        assertEquals(answer(7, 10) + "42}", post("edited", 7));
        return true;
    }

    private static String discounting(int percent) {
        return "local price = require(\"../lib/pricing\"); return @(order) price(order, " + percent + ")";
    }

    private void deploy(String tenant, String text) throws IOException {
        Files.move(
                Files.writeString(folder.resolve("new"), text),
                folder.resolve("rules/tenants/" + tenant + ".nut"),
                StandardCopyOption.ATOMIC_MOVE);
    }

    /** Up to the tenant's count of quotes. */
    private static String answer(int order, int discount) {
        long net = (order + 1) * 1000L * (100 - discount) / 100;
        return "200 {\"id\":\"注文" + order + "\",\"total\":" + (net + net / 10) + ",\"quote\":";
    }

    private String post(String tenant, int order) throws Exception {
        String body = "{\"id\": \"注文%d\", \"region\": \"JP\", \"items\": [{\"price\": 1000, \"count\": %d}]}"
                .formatted(order, order + 1);
        HttpResponse<String> response = client.send(
                HttpRequest.newBuilder(URI.create(address + tenant))
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }
}
