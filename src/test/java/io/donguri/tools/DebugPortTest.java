package io.donguri.tools;

import static io.donguri.testing.DebugClient.await;
import static io.donguri.testing.DebugClient.refusalOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.donguri.api.Options;
import io.donguri.engine.Coverage;
import io.donguri.engine.DonguriEngine;
import io.donguri.testing.DebugClient;
import io.donguri.testing.Lang;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may use the port, and what it leaves behind. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DebugPortTest {
    private static final String ATTACH = request("attach", "{\"token\":\"" + DebugClient.TOKEN + "\"}");

    private final int port = DebugClient.freePort();
    private final Options options = Options.none().with("debug", port).with("debug.token", DebugClient.TOKEN);

    private static String framed(String body) {
        return "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body;
    }

    private static String request(String command, String arguments) {
        return framed(
                "{\"seq\":1,\"type\":\"request\",\"command\":\"" + command + "\",\"arguments\":" + arguments + "}");
    }

    private Socket connect() throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), port);
    }

    /** All that comes back until the port hangs up, which it must do by itself. */
    private String answerTo(String text) throws IOException {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        try (Socket socket = connect()) {
            socket.getOutputStream().write(text.getBytes(UTF_8));
            socket.getInputStream().transferTo(answer);
        } catch (SocketException reset) {
            // It hung up with input unread.
        }
        return answer.toString(UTF_8);
    }

    static Stream<String> malformed() {
        return Stream.of(
                "POST / HTTP/1.1\r\nHost: localhost\r\n" + ATTACH,
                "x".repeat(1000),
                "Content-Length: -5\r\n\r\n",
                "Content-Length: 999999999999\r\n\r\n",
                "Content-Length: 1048577\r\n\r\n",
                framed(""),
                framed("{\"seq\":"),
                framed("[1]"),
                framed("{\"seq\":1,\"type\":\"request\"}"),
                framed("{\"seq\":1,\"type\":\"event\",\"event\":\"stopped\"}"),
                framed("{\"seq\":1,\"type\":\"response\",\"request_seq\":1,\"success\":true}"),
                request("attach", "{\"a\":" + "[".repeat(20_000) + "]".repeat(20_000) + "}"));
    }

    @ParameterizedTest
    @MethodSource("malformed")
    void aMalformedMessageClosesItsConnectionAndNothingElse(String message) throws Exception {
        try (DonguriEngine engine = Lang.SQUIRREL.newEngine(options)) {
            answerTo(ATTACH + message);
            try (DebugClient editor = DebugClient.connect(port).attach(Map.of())) {
                assertEquals("", answerTo(message));
                assertEquals(2L, engine.eval("1 + 1"));
                assertEquals(1, editor.threads().size());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "launch", "evaluate", "loadedSources", "configurationDone", "disconnect"})
    void nothingIsAnsweredBeforeTheToken(String command) throws Exception {
        try (DonguriEngine engine = Lang.SQUIRREL.newEngine(options)) {
            engine.eval("1");
            assertEquals("", answerTo(request(command, "{\"token\":\"" + DebugClient.TOKEN + "\"}")));
            assertFalse(answerTo(request("initialize", "{}") + request(command, "{}"))
                    .contains("\"" + command + "\""));
            assertEquals("", answerTo("Content-Length: 65537\r\n\r\n"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "合言葉", "合言葉-47110"})
    void aWrongTokenIsRefusedAndDisturbsNoEditor(String token) throws Exception {
        try (DonguriEngine engine = Lang.TJS2.newEngine(options);
                DebugClient editor = DebugClient.connect(port).attach(Map.of());
                DebugClient stranger = DebugClient.connect(port)) {
            engine.eval("1");
            assertTrue(refusalOf(stranger.server.attach(Map.of("token", token))).contains("the token is wrong"));
            assertFalse(answerTo(request("attach", "{}") + ATTACH).contains("\"success\":true"));
            assertEquals(1, editor.threads().size());
            assertFalse(editor.terminated.isDone());
        }
    }

    @Test
    void silentConnectionsKeepNoEditorOut() throws Exception {
        List<Socket> silent = new ArrayList<>();
        try (DonguriEngine engine = Lang.SQUIRREL.newEngine(options)) {
            while (silent.size() < 20) {
                silent.add(connect());
            }
            engine.eval("1");
            try (DebugClient editor = DebugClient.connect(port).attach(Map.of())) {
                assertEquals(1, editor.threads().size());
            }
            assertEquals(-1, silent.get(0).getInputStream().read());
        } finally {
            for (Socket socket : silent) {
                socket.close();
            }
        }
    }

    @Test
    void anEditorThatStopsReadingIsDropped() throws Exception {
        try (DonguriEngine engine = Lang.SQUIRREL.newEngine(options);
                Socket deaf = connect()) {
            String logPoint = "{\"breakpoints\":[{\"line\":2,\"logMessage\":\"" + "x".repeat(20_000)
                    + "\"}],\"source\":{\"path\":\"/elsewhere/loud.nut\"}}";
            deaf.getOutputStream().write((ATTACH + request("setBreakpoints", logPoint)).getBytes(UTF_8));
            StringBuilder read = new StringBuilder();
            while (read.indexOf("setBreakpoints") < 0) {
                read.append((char) deaf.getInputStream().read());
            }
            assertEquals(5000L, engine.eval("local n = 0; while (n < 5000)\nn++\nreturn n", "loud.nut", null));
            assertTrue(deaf.getInputStream().readAllBytes().length < 5000 * 20_000);
        }
    }

    @Test
    void aRandomTokenIsLoggedOnce() throws Exception {
        List<String> logged = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger("io.donguri");
        logger.setFilter(line -> !logged.add(line.getMessage()));
        try {
            Options random = Options.none().with("debug", port);
            Lang.SQUIRREL.newEngine(random).close();
            try (DonguriEngine engine = Lang.TJS2.newEngine(random);
                    DebugClient editor = DebugClient.connect(port)) {
                assertEquals(1, logged.size());
                engine.eval("1");
                editor.attach(Map.of("token", logged.get(0).replaceFirst(".* ", "")));
                assertEquals(1, editor.threads().size());
            }
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void theTokenIsNotInTheTextOfTheOptions() {
        assertFalse(options.toString().contains(DebugClient.TOKEN));
    }

    @Test
    void theLastEngineFreesThePortAndItsThreads() throws Exception {
        DonguriEngine first = Lang.SQUIRREL.newEngine(options);
        DonguriEngine second = Lang.TJS2.newEngine(options);
        first.close();
        first.close();
        try (DebugClient editor = DebugClient.connect(port).attach(Map.of())) {
            second.close();
            await(editor.terminated);
        }
        assertThrows(ConnectException.class, this::connect);
        assertEquals(
                List.of(),
                Thread.getAllStackTraces().keySet().stream()
                        .map(Thread::getName)
                        .filter(name -> name.startsWith("donguri-debug"))
                        .toList());
    }

    @Test
    void aPortThatCannotBeUsedIsNamed() throws Exception {
        try (ServerSocket taken = new ServerSocket(port, 0, InetAddress.getLoopbackAddress())) {
            assertRefused("port " + taken.getLocalPort() + " cannot be opened", options);
        }
        try (DonguriEngine engine = Lang.SQUIRREL.newEngine(options)) {
            assertRefused("another debug.token", options.with("debug.token", "other"));
            assertRefused("another debug.token", Options.none().with("debug", port));
            assertEquals(1L, engine.eval("1"));
        }
        assertRefused("a port from 1 to 65535", options.with("debug", "0.0.0.0:4711"));
        assertRefused("a port from 1 to 65535", options.with("debug", 65_536));
        assertRefused("debug.token", options.with("debug.token", " "));
        assertRefused(
                "coverage.include", options.with("coverage", new Coverage()).with("coverage.include", "absent"));
        assertThrows(ConnectException.class, this::connect);
    }

    private static void assertRefused(String part, Options options) {
        String message = assertThrows(IllegalArgumentException.class, () -> Lang.SQUIRREL.newEngine(options))
                .getMessage();
        assertTrue(message.contains(part), message);
    }

    /** It asks the system's table of sockets, and so sends nothing to any other address. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void thePortIsOnLoopbackOnly() throws Exception {
        try (DonguriEngine engine = Lang.SQUIRREL.newEngine(options)) {
            engine.eval("1");
            List<String> addresses = new ArrayList<>();
            for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
                Matcher listening = Pattern.compile("(\\w+):%04X 0+:0000 0A".formatted(port))
                        .matcher(Files.exists(table) ? Files.readString(table) : "");
                listening
                        .results()
                        .forEach(found -> addresses.add(found.group(1).replaceFirst("^0+FFFF0000", "")));
            }
            assertEquals(List.of("0100007F"), addresses);
        }
    }
}
