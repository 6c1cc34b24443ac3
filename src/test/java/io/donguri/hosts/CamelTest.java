package io.donguri.hosts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.donguri.testing.EachEngine;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.camel.CamelContext;
import org.apache.camel.CamelExecutionException;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.builder.script.ScriptBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Camel's camel-script, with routes that stay in memory. */
class CamelTest extends EachEngine {
    private final CamelContext camel = new DefaultCamelContext();

    @BeforeEach
    void setOptions() {
        System.setProperty("donguri.booleans", "java");
        System.setProperty("donguri.decimals", "exact");
    }

    @AfterEach
    void stop() throws Exception {
        System.clearProperty("donguri.booleans");
        System.clearProperty("donguri.decimals");
        camel.stop();
    }

    private ScriptBuilder script(String text) {
        return ScriptBuilder.script(lang.engineName, text);
    }

    private void start(Consumer<RouteDefinition> steps) throws Exception {
        camel.disableJMX();
        camel.addRoutes(new RouteBuilder() {
            @Override
            public void configure() {
                steps.accept(from("direct:in"));
            }
        });
        camel.start();
    }

    private Object send(Object body, Map<String, Object> headers) {
        return camel.createProducerTemplate().requestBodyAndHeaders("direct:in", body, headers);
    }

    @Test
    void predicatesChooseTheBranch() throws Exception {
        start(route -> route.choice()
                .when(script("headers.due < headers.today"))
                .transform(script(quoted("late")))
                .when(script("body > 5"))
                .transform(script(quoted("large")))
                .otherwise()
                .transform(script(quoted("small"))));
        LocalDate today = LocalDate.of(2030, 1, 31);
        Map<String, Object> onTime = Map.of("due", today.plusDays(1), "today", today);
        assertEquals(
                List.of("large", "small", "late"),
                List.of(send(7, onTime), send(3, onTime), send(7, Map.of("due", today.minusDays(1), "today", today))));
    }

    @Test
    void withoutJavaBooleansNoPredicateOfTjs2Matches() throws Exception {
        System.clearProperty("donguri.booleans");
        start(route -> route.filter(script("body > 5")).transform(script(quoted("large"))));
        assertEquals(List.of(3, either("large", 7)), List.of(send(3, Map.of()), send(7, Map.of())));
    }

    @Test
    void moneyStaysExact() throws Exception {
        start(route -> route.transform(script("return " + table("total", "body * headers.count") + ";")));
        assertEquals(Map.of("total", new BigDecimal("59.70")), send(new BigDecimal("19.90"), Map.of("count", 3)));
    }

    @Test
    void aThrownJavaExceptionIsAmongTheCauses() throws Exception {
        start(route -> route.transform(script("throw body;")));
        Throwable refusal = new IllegalStateException("out of stock");
        Throwable cause = assertThrows(CamelExecutionException.class, () -> send(refusal, Map.of()));
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        assertSame(refusal, cause);
    }
}
