package io.donguri.tree.freeze;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.donguri.runtime.Frame;
import io.donguri.runtime.Inline;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Node;
import io.donguri.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A node that breaks a rule of {@link Node} fails when it is frozen, often only once a rare line is reached. Running
 * scripts cannot find all such lines, so this reads them. A bad node for each rule shows that the rule is checked.
 */
public class NodeRulesTest {
    @Test
    void allNodesAndInlineMethodsKeepTheRules() throws Exception {
        List<String> faults = new ArrayList<>();
        int methods = 0;
        for (JavaClass type : new ClassFileImporter()
                .importUrl(Node.class.getProtectionDomain().getCodeSource().getLocation())) {
            NodeRules rules = new NodeRules(type.reflect());
            rules.faults.forEach(fault -> faults.add(type.getName() + " " + fault));
            methods += rules.methodCount();
        }
        assertEquals(List.of(), faults);
        assertTrue(methods > 100, "found only " + methods + " methods to check");
    }

    static Stream<Arguments> badNodes() {
        return Stream.of(
                Arguments.of(Hidden.class, "is not a public record"),
                Arguments.of(NoRecord.class, "is not a public record"),
                Arguments.of(Inheriting.class, "inherits a method that runs it"),
                Arguments.of(Listing.class, "holds children in a container"),
                Arguments.of(OptionalChild.class, "has a child that may be null"),
                Arguments.of(ComparingChild.class, "uses a child as a value"),
                Arguments.of(KeepingChild.class, "uses a child as a value"),
                Arguments.of(CallingStranger.class, "calls a node that is not a component"),
                Arguments.of(PassingThis.class, "uses this as a value"),
                Arguments.of(WritingSlot.class, "touches slots without saying which"),
                Arguments.of(Looping.class, "has a loop"),
                Arguments.of(Catching.class, "has a try"),
                Arguments.of(TouchingSecret.class, "touches secret, which is not public"),
                Arguments.of(TestingHidden.class, "touches Hidden, which is not public"),
                Arguments.of(WithLambda.class, "has a lambda"),
                Arguments.of(SwitchingInHelper.class, "has a switch"),
                Arguments.of(Remembering.class, "assigns a static field"),
                Arguments.of(BadHelper.class, "touches secret, which is not public"));
    }

    @ParameterizedTest
    @MethodSource("badNodes")
    void eachRuleIsChecked(Class<?> type, String fault) throws Exception {
        Set<String> faults = new NodeRules(type).faults;
        assertTrue(faults.contains(fault), faults::toString);
    }

    public static Object last;

    static Object secret() {
        return 1L;
    }

    record Hidden() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return 1L;
        }
    }

    public static final class NoRecord implements Expression {
        @Override
        public Object eval(Frame frame) {
            return 1L;
        }
    }

    public interface Base extends Expression {
        @Override
        default Object eval(Frame frame) {
            return 1L;
        }
    }

    public record Inheriting() implements Base {}

    public record Listing(List<Expression> children) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return 1L;
        }
    }

    public record OptionalChild(@Nullable Expression child) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return child.eval(frame);
        }
    }

    public record ComparingChild(Expression child) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return child instanceof Expressions.Self;
        }
    }

    public record KeepingChild(Expression child) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Expression kept = child;
            return kept.eval(frame);
        }
    }

    public record CallingStranger() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return Expressions.SELF.eval(frame);
        }
    }

    public record PassingThis() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return String.valueOf(this);
        }
    }

    public record WritingSlot() implements Statement {
        @Override
        public Object execute(Frame frame) {
            frame.slots[0] = 1L;
            return null;
        }
    }

    public record Looping(Expression child) implements Expression {
        @Override
        public Object eval(Frame frame) {
            Object value = child.eval(frame);
            while (value instanceof Long) {
                value = child.eval(frame);
            }
            return value;
        }
    }

    public record Catching(Expression child) implements Expression {
        @Override
        public Object eval(Frame frame) {
            try {
                return child.eval(frame);
            } catch (IllegalStateException e) {
                return e;
            }
        }
    }

    public record TouchingSecret() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return secret();
        }
    }

    public record TestingHidden() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return frame.self instanceof Hidden;
        }
    }

    public record WithLambda() implements Expression {
        @Override
        public Object eval(Frame frame) {
            return (Supplier<Object>) () -> frame.self;
        }
    }

    public record SwitchingInHelper(int kind) implements Expression {
        @Override
        public Object eval(Frame frame) {
            return choose();
        }

        private Object choose() {
            return switch (kind) {
                case 0 -> 1L;
                case 1 -> 2L;
                default -> 3L;
            };
        }
    }

    public record Remembering() implements Expression {
        @Override
        public Object eval(Frame frame) {
            last = frame.self;
            return 1L;
        }
    }

    public static final class BadHelper {
        private BadHelper() {}

        @Inline
        public static Object help() {
            return secret();
        }
    }
}
