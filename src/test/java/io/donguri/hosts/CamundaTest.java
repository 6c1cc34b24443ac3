package io.donguri.hosts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.donguri.testing.EachEngine;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.delegate.BpmnError;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.impl.cfg.StandaloneInMemProcessEngineConfiguration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Camunda 7 on an in-memory database. Each process waits at a user task, so its variables come from the database. */
public class CamundaTest extends EachEngine {
    /** A script task, whose error or condition leads to one of three user tasks. */
    private static final String PROCESS = """
            <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
                    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="shop">
              <process id="order" isExecutable="true">
                <startEvent id="start"/>
                <sequenceFlow id="toTask" sourceRef="start" targetRef="task"/>
                <scriptTask id="task" scriptFormat="%1$s"><script><![CDATA[%2$s]]></script></scriptTask>
                <boundaryEvent id="error" attachedToRef="task"><errorEventDefinition errorRef="noStock"/></boundaryEvent>
                <sequenceFlow id="toRefused" sourceRef="error" targetRef="refused"/>
                <sequenceFlow id="toChoice" sourceRef="task" targetRef="choice"/>
                <exclusiveGateway id="choice" default="toNo"/>
                <sequenceFlow id="toYes" sourceRef="choice" targetRef="yes">
                  <conditionExpression xsi:type="tFormalExpression" language="%1$s"><![CDATA[%3$s]]></conditionExpression>
                </sequenceFlow>
                <sequenceFlow id="toNo" sourceRef="choice" targetRef="no"/>
                <userTask id="yes"/>
                <userTask id="no"/>
                <userTask id="refused"/>
              </process>
              <error id="noStock" errorCode="NO_STOCK"/>
            </definitions>
            """;

    private static ProcessEngine camunda;

    private String instance;

    @SuppressWarnings("DoNotCallSuggester")
    public static final class Stock {
        public BpmnError refusal() {
            return new BpmnError("NO_STOCK");
        }

        public void reserve() {
            throw refusal();
        }
    }

    @BeforeAll
    static void start() {
        System.setProperty("donguri.booleans", "java");
        System.setProperty("donguri.decimals", "exact");
        ProcessEngineConfigurationImpl configuration = new StandaloneInMemProcessEngineConfiguration();
        configuration.setHistory("none");
        configuration.setDmnEnabled(false);
        configuration.setCmmnEnabled(false);
        configuration.setMetricsEnabled(false);
        configuration.setEnforceHistoryTimeToLive(false);
        configuration.setAutoStoreScriptVariables(true);
        configuration.setBeans(Map.of("stock", new Stock()));
        camunda = configuration.buildProcessEngine();
    }

    @AfterAll
    static void stop() {
        System.clearProperty("donguri.booleans");
        System.clearProperty("donguri.decimals");
        camunda.close();
    }

    /** Gives the user task at which the process waits. */
    private String run(String task, String condition, Map<String, Object> variables) {
        camunda.getRepositoryService()
                .createDeployment()
                .addString("order.bpmn", PROCESS.formatted(lang.engineName, task, condition))
                .deploy();
        instance = camunda.getRuntimeService()
                .startProcessInstanceByKey("order", variables)
                .getId();
        return camunda.getRuntimeService().getActiveActivityIds(instance).get(0);
    }

    private Object variable(String name) {
        return camunda.getRuntimeService().getVariable(instance, name);
    }

    @Test
    void conditionsChooseTheFlow() {
        LocalDate today = LocalDate.of(2030, 1, 31);
        assertEquals("yes", run("0", "amount > 100", Map.of("amount", 200)));
        assertEquals("no", run("0", "amount > 100", Map.of("amount", 20)));
        assertEquals("yes", run("0", "due < today", Map.of("due", today.minusDays(1), "today", today)));
        assertEquals("no", run("execution.setVariable(\"approved\", amount < 100)", "approved", Map.of("amount", 200)));
        assertEquals(false, variable("approved"));
    }

    @Test
    void aBpmnErrorReachesItsBoundaryEvent() {
        for (String task : List.of(
                "stock.reserve()", "throw stock.refusal();", "try { stock.reserve(); } catch (e) { throw e; }")) {
            assertEquals("refused", run(task, "true", Map.of()), task);
        }
    }

    @Test
    void moneyKeepsItsScale() {
        String task = "execution.setVariable(\"total\", (price * 3 * 1.08).setScale(2, \"HALF_UP\"))";
        assertEquals("yes", run(task, "total == 64.48", Map.of("price", new BigDecimal("19.90"))));
        assertEquals(new BigDecimal("64.48"), variable("total"));
    }

    @Test
    void arraysAndTablesAreProcessVariables() {
        run("execution.setVariable(\"order\", " + table("items", "[\"茶\", 2]") + ")", "order.items[1] == 2", Map.of());
        Map<?, ?> order = (Map<?, ?>) variable("order");
        assertEquals(Map.of("items", List.of("茶", 2L)), order);
        assertEquals(
                List.of(LinkedHashMap.class, ArrayList.class),
                List.of(order.getClass(), order.get("items").getClass()));
    }

    @Test
    void everyGlobalCanBeStored() {
        String task = lines(
                fn("discount", "n", "n - 20"),
                define("nothing", "execution.removeVariable(\"none\")"),
                define("totals", "[discount(amount), nothing]"));
        assertEquals("yes", run(task, "totals[0] == 180", Map.of("amount", 200)));
        assertEquals(Arrays.asList(180L, null), variable("totals"));
        assertNull(variable("nothing"));
        assertNull(variable("discount"));
    }
}
