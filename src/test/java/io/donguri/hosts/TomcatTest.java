package io.donguri.hosts;

import static io.donguri.testing.Threads.onThreads;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.donguri.testing.EachEngine;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    private final Level usualLevel = ROOT_LOGGER.getLevel();

    @AfterEach
    void stop() throws Exception {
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

    private void assertGreetsEveryone(ScriptTemplateConfigurer configurer) throws Exception {
        configurer.setResourceLoaderPath(directory.toUri().toString());
        String address = "http://" + LOOPBACK + ":" + start(configurer) + "/hello?name=";
        HttpClient client = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .version(HttpClient.Version.HTTP_1_1)
                .build();
        onThreads(REQUESTS_EACH, n -> {
            HttpRequest request =
                    HttpRequest.newBuilder(URI.create(address + n)).build();
            assertEquals(
                    "Hello, " + n + "!!!",
                    client.send(request, HttpResponse.BodyHandlers.ofString()).body());
        });
    }

    /** Returns the port. */
    private int start(ScriptTemplateConfigurer configurer) throws Exception {
        ROOT_LOGGER.setLevel(Level.SEVERE);
        GenericWebApplicationContext beans = new GenericWebApplicationContext();
        beans.registerBean(ScriptTemplateConfigurer.class, () -> configurer);
        beans.registerBean(ScriptTemplateViewResolver.class, () -> new ScriptTemplateViewResolver("", ".html"));
        beans.registerBean(
                "/hello",
                Controller.class,
                () -> (request, response) -> new ModelAndView("page", "name", request.getParameter("name")));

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
        return tomcat.getConnector().getLocalPort();
    }
}
