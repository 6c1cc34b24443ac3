package io.donguri.hosts;

import static io.donguri.testing.Threads.onThreads;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.donguri.testing.DebugClient;
import io.donguri.testing.EachEngine;
import io.donguri.testing.Threads;
import io.donguri.tools.dap.DebugPort;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.xml.XmlBeanDefinitionReader;
import org.springframework.web.context.support.GenericWebApplicationContext;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.Controller;
import org.springframework.web.servlet.view.script.ScriptTemplateConfigurer;
import org.springframework.web.servlet.view.script.ScriptTemplateViewResolver;

/** Spring's {@code ScriptTemplateView} on an embedded Tomcat, where all requests share one engine. */
class TomcatTest extends EachEngine {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int REQUESTS_EACH = 10;

    /** Held, since a logger that is collected forgets its level. */
    private static final Logger ROOT_LOGGER = Logger.getLogger("");

    @TempDir
    Path directory;

    private final Tomcat tomcat = new Tomcat();
    private final HttpClient client = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();
    private final Level usualLevel = ROOT_LOGGER.getLevel();

    @AfterEach
    void stop() throws Exception {
        System.clearProperty("donguri.debug");
        System.clearProperty("donguri.debug.token");
        tomcat.stop();
        tomcat.destroy();
        ROOT_LOGGER.setLevel(usualLevel);
    }

    @Test
    void aRenderFunctionServesConcurrentRequests() throws Exception {
        Files.writeString(directory.resolve("page.html"), "Hello");
        Files.writeString(
                directory.resolve("render.script"),
                function(
                        "render",
                        "template, model, context",
                        local("marks", "\"\"") + repeat(3, "marks += \"!\";")
                                + " return template + \", \" + model.name + marks;"));
        ScriptTemplateConfigurer configurer = new ScriptTemplateConfigurer(lang.engineName);
        configurer.setScripts("render.script");
        configurer.setRenderFunction("render");
        assertGreetsEveryone(configurer);
    }

    @Test
    void aTemplateMayBeAScriptItself() throws Exception {
        Files.writeString(directory.resolve("page.html"), "\"Hello, \" + name + \"!!!\"");
        assertGreetsEveryone(new ScriptTemplateConfigurer(lang.engineName));
    }

    /** The host knows nothing of the debugger: system properties set it up, and Spring passes the script's text. */
    @Test
    void anEditorAttachesToAScriptBeanWhileOtherRequestsAreServed() throws Exception {
        String text =
                lines("function greet(who) {", local("marks", "\"!!!\""), "return \"Hello, \" + who + marks;", "}");
        Path deployed = Files.writeString(directory.resolve("greeter.script"), text);
        Path edited = Files.writeString(
                Files.createDirectory(directory.resolve("src")).resolve("greeter." + lang.extension), text);
        int port = DebugClient.freePort();
        System.setProperty("donguri.debug", String.valueOf(port));
        System.setProperty("donguri.debug.token", DebugClient.TOKEN);
        GenericWebApplicationContext beans = new GenericWebApplicationContext();
        new XmlBeanDefinitionReader(beans).loadBeanDefinitions(SpringTest.greeterBean(lang, deployed));
        beans.registerBean("/hello", Controller.class, () -> (request, response) -> {
            response.getWriter()
                    .print(beans.getBean("greeter", SpringTest.Greeter.class).greet(request.getParameter("name")));
            return null;
        });
        String address = start(beans);
        assertEquals("Hello, a!!!", get(address + "a"));

        try (DebugClient stranger = DebugClient.connect(port)) {
            assertContains(
                    "the token is wrong", DebugClient.refusalOf(stranger.server.attach(Map.of("token", "guess"))));
        }
        try (DebugClient editor = DebugClient.connect(port)
                .attach(Map.of("localRoot", directory.resolve("src").toString()))) {
            SourceBreakpoint breakpoint = DebugClient.on(3);
            breakpoint.setCondition("who == \"slow\"");
            editor.breakAt(edited, List.of(breakpoint));
            editor.start();
            Future<String> slow = Threads.start(() -> get(address + "slow"));
            editor.stop("breakpoint");
            assertEquals(edited.toString(), editor.frames.get(0).getSource().getPath());
            assertContains("exec", editor.threads().get(editor.threadId));

            assertGreetsEveryone(address);
            assertFalse(slow.isDone());
            editor.evaluate(0, "marks = \"?\"");
            editor.resume();
            assertEquals("Hello, slow?", slow.get());
        } finally {
            freePort(port);
        }
    }

    /** Spring gives nobody its engine to close. */
    private static void freePort(int number) {
        DebugPort port = DebugPort.join(number, DebugClient.TOKEN, false);
        port.engineClosed();
        port.engineClosed();
    }

    private void assertGreetsEveryone(ScriptTemplateConfigurer configurer) throws Exception {
        configurer.setResourceLoaderPath(directory.toUri().toString());
        GenericWebApplicationContext beans = new GenericWebApplicationContext();
        beans.registerBean(ScriptTemplateConfigurer.class, () -> configurer);
        beans.registerBean(ScriptTemplateViewResolver.class, () -> new ScriptTemplateViewResolver("", ".html"));
        beans.registerBean(
                "/hello",
                Controller.class,
                () -> (request, response) -> new ModelAndView("page", "name", request.getParameter("name")));
        assertGreetsEveryone(start(beans));
    }

    private void assertGreetsEveryone(String address) throws Exception {
        onThreads(REQUESTS_EACH, n -> assertEquals("Hello, " + n + "!!!", get(address + n)));
    }

    private String get(String address) throws Exception {
        return client.send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    /** Returns the address of the greeting, up to the name. */
    private String start(GenericWebApplicationContext beans) throws Exception {
        ROOT_LOGGER.setLevel(Level.SEVERE);
        tomcat.setBaseDir(directory.resolve("tomcat").toString());
        // Tomcat records its directory there, and the next one would bring this one back.
        System.clearProperty("catalina.home");
        tomcat.setPort(0);
        tomcat.getConnector().setProperty("address", LOOPBACK);
        Context application = tomcat.addContext("", null);
        application.setParentClassLoader(getClass().getClassLoader());
        Tomcat.addServlet(application, "spring", new DispatcherServlet(beans)).setLoadOnStartup(1);
        application.addServletMappingDecoded("/", "spring");
        tomcat.start();
        return "http://" + LOOPBACK + ":" + tomcat.getConnector().getLocalPort() + "/hello?name=";
    }
}
