package io.donguri.squirrel.syntax;

import io.donguri.parsing.names.Declaration;
import io.donguri.squirrel.syntax.SquirrelParser.ArgumentsContext;
import io.donguri.squirrel.syntax.SquirrelParser.AttributesContext;
import io.donguri.squirrel.syntax.SquirrelParser.BinaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.CallContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassBodyContext;
import io.donguri.squirrel.syntax.SquirrelParser.ExpressionContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionContext;
import io.donguri.squirrel.syntax.SquirrelParser.IdentifierContext;
import io.donguri.squirrel.syntax.SquirrelParser.IndexContext;
import io.donguri.squirrel.syntax.SquirrelParser.MemberContext;
import io.donguri.squirrel.syntax.SquirrelParser.PostfixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrefixContext;
import io.donguri.squirrel.syntax.SquirrelParser.PrimaryContext;
import io.donguri.squirrel.syntax.SquirrelParser.SequenceContext;
import io.donguri.squirrel.syntax.SquirrelParser.SuffixContext;
import io.donguri.squirrel.syntax.SquirrelParser.UnaryContext;
import io.donguri.squirrel.value.Table;
import io.donguri.squirrel.value.Version;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link StackBudget} that expressions take. A local is used where it is, and any other value takes the
 * next slot. An operator frees the slots of its operands, and puts its result in the first.
 */
final class OperandBudget {
    /** What an operand is, before it is read or assigned. */
    private enum Form {
        /** Has no slot of its own. */
        LOCAL,
        /** A variable of an enclosing function, which takes a slot only when it is read. */
        OUTER,
        /** The target and the key have slots, unless they are locals. */
        MEMBER,
        VALUE
    }

    /** An operator whose right operand is being counted, and the slot for its result. */
    private record Waiting(int precedence, int slot) {}

    private final StackBudget stack;
    private int leaked;

    OperandBudget(StackBudget stack) {
        this.stack = stack;
    }

    /** The slots that the reference has failed to free since the last call. */
    int takeLeaked() {
        int count = leaked;
        leaked = 0;
        return count;
    }

    void value(SequenceContext sequence) {
        int start = stack.used;
        for (ExpressionContext expression : sequence.expression()) {
            stack.used = start;
            value(expression);
        }
    }

    void value(ExpressionContext expression) {
        stack.compilation.poll.work(1);
        int start = stack.used;
        List<BinaryContext> parts = expression.binary();
        List<ExpressionContext> branches = expression.expression();
        int last = parts.size() - 1;
        for (int i = 0; i < last; i++) {
            // Each conditional of a chain keeps a slot for its result.
            operators(parts.get(i));
            stack.fill(start + i, expression);
            value(branches.get(i));
            stack.used = start + i + 1;
        }
        if (expression.op == null) {
            operators(parts.get(last));
        } else {
            assign(parts.get(last).unary(0), expression);
        }
        if (last > 0) {
            stack.used = start + 1;
        }
    }

    private void assign(UnaryContext target, ExpressionContext assignment) {
        int start = stack.used;
        Form form = form(target);
        int valueSlot = stack.used;
        value(assignment.value);
        boolean updates = assignment.op.getType() != SquirrelLexer.ASSIGN;
        if (form == Form.OUTER && updates) {
            leaked += stack.compilation.build.version() == Version.V3_0 ? stack.used - valueSlot : 0;
            stack.push(assignment);
        }
        endUpdate(form, start, updates, assignment);
    }

    /** The result of changing a local is that local, except that 2.2 copies the result of an update. */
    private void endUpdate(Form form, int start, boolean updates, ParserRuleContext whole) {
        if (form == Form.LOCAL && !(updates && stack.compilation.isV2)) {
            stack.used = start;
        } else {
            stack.fill(start, whole);
        }
    }

    private void operators(BinaryContext list) {
        Deque<Waiting> waiting = new ArrayDeque<>(0);
        int leftSlot = stack.used;
        value((UnaryContext) list.getChild(0));
        for (int i = 1; i < list.getChildCount(); i += 2) {
            int operator = ((TerminalNode) list.getChild(i)).getSymbol().getType();
            int precedence = OperatorLowering.precedence(operator, stack.compilation.isV2);
            // These two group to the right, and keep a slot for the result while their right side runs.
            boolean isLogical = operator == SquirrelLexer.AND || operator == SquirrelLexer.OR;
            while (!waiting.isEmpty() && waiting.element().precedence() >= precedence + (isLogical ? 1 : 0)) {
                leftSlot = waiting.pop().slot();
                stack.fill(leftSlot, list);
            }
            waiting.push(new Waiting(precedence, leftSlot));
            UnaryContext right = (UnaryContext) list.getChild(i + 1);
            if (isLogical) {
                stack.fill(leftSlot, right);
            }
            leftSlot = stack.used;
            value(right);
        }
        while (!waiting.isEmpty()) {
            stack.fill(waiting.pop().slot(), list);
        }
    }

    private void value(UnaryContext unary) {
        int start = stack.used;
        read(form(unary), start, unary);
    }

    private void read(Form form, int start, ParserRuleContext operand) {
        if (form != Form.LOCAL) {
            stack.fill(start, operand);
        }
    }

    /** An operand that is to be assigned. */
    void place(UnaryContext unary) {
        form(unary);
    }

    private Form form(UnaryContext unary) {
        int start = stack.used;
        if (unary instanceof PrefixContext prefix) {
            Form inner = form(prefix.unary());
            int operator = prefix.op.getType();
            boolean steps = operator == SquirrelLexer.INCREMENT || operator == SquirrelLexer.DECREMENT;
            endUpdate(steps ? inner : Form.VALUE, start, true, unary);
        } else {
            PostfixContext postfix = (PostfixContext) unary;
            Form form = chain(postfix);
            if (postfix.op == null) {
                return form;
            }
            if (form == Form.OUTER) {
                stack.fill(start + 1, unary); // the old value, then the new one
            }
            stack.fill(start, unary);
        }
        return formAbove(start);
    }

    private Form formAbove(int start) {
        return stack.used == start ? Form.LOCAL : Form.VALUE;
    }

    private Form chain(PostfixContext postfix) {
        int start = stack.used;
        Form form = primary(postfix.primary());
        List<SuffixContext> suffixes = postfix.suffix();
        for (SuffixContext suffix : suffixes.subList(isEnum(postfix.primary()) ? 1 : 0, suffixes.size())) {
            read(form, start, suffix);
            form = Form.MEMBER;
            if (suffix instanceof CallContext call) {
                stack.push(call); // this
                call(call.arguments(), start);
                form = Form.VALUE;
            } else if (suffix instanceof IndexContext index) {
                value(index.expression());
            } else if (suffix.stop.getType() != SquirrelLexer.PARENT) {
                stack.push(suffix);
            }
        }
        return form;
    }

    private void call(ArgumentsContext list, int resultSlot) {
        for (ExpressionContext argument : list.expression()) {
            int slot = stack.used;
            value(argument);
            stack.fill(slot, argument);
        }
        stack.fill(resultSlot, list);
        if (list.initializer() != null) {
            entries(list.initializer().assignment());
        }
    }

    private Form primary(PrimaryContext primary) {
        int start = stack.used;
        if (primary instanceof IdentifierContext) {
            Declaration declaration = stack.compilation.names.at(primary.start);
            if (declaration != null
                    && declaration.kind().isVariable()
                    && declaration.kind() != Declaration.Kind.FREE_VARIABLE) {
                return declaration.scope().function() == stack.scope ? Form.LOCAL : Form.OUTER;
            }
            stack.push(primary);
        } else if (primary instanceof SquirrelParser.ParenthesizedContext parenthesized) {
            value(parenthesized.sequence());
        } else if (primary instanceof SquirrelParser.RootContext) {
            stack.fill(start + (primary.stop.getType() == SquirrelLexer.PARENT ? 0 : 1), primary);
            return Form.MEMBER;
        } else if (primary.start.getType() != SquirrelLexer.THIS) {
            parts(primary);
            stack.fill(start, primary);
        }
        return formAbove(start);
    }

    /** What a literal or another primary needs on the way to its value. */
    private void parts(PrimaryContext primary) {
        if (primary instanceof SquirrelParser.ArrayContext array) {
            int slot = stack.used;
            for (ExpressionContext element : array.expression()) {
                stack.fill(slot, array);
                value(element);
            }
        } else if (primary instanceof SquirrelParser.TableContext table) {
            stack.push(table);
            entries(table.slot());
        } else if (primary instanceof SquirrelParser.ClassLiteralContext literal) {
            classOf(literal.classBody());
        } else if (primary instanceof SquirrelParser.FunctionLiteralContext literal) {
            stack.function(literal.function());
        } else if (primary instanceof SquirrelParser.LambdaContext lambda) {
            stack.lambda(lambda);
        } else if (primary instanceof SquirrelParser.RawCallContext call) {
            call(call.arguments(), stack.used);
        } else if (primary instanceof SquirrelParser.VarargContext vararg) {
            value(vararg.expression());
        } else if (primary instanceof SquirrelParser.DelegateContext delegation) {
            value(delegation.delegate);
            value(delegation.target);
        }
    }

    private boolean isEnum(PrimaryContext primary) {
        if (!(primary instanceof IdentifierContext)) {
            return false;
        }
        Compilation compilation = stack.compilation;
        Declaration declaration = compilation.names.at(primary.start);
        return declaration != null
                ? declaration.kind() == Declaration.Kind.ENUM
                : compilation.constants.findInRealm(compilation.realmConstants, primary.start.getText())
                        instanceof Table;
    }

    void classOf(ClassBodyContext body) {
        int slot = stack.used;
        if (body.expression() != null) {
            value(body.expression());
        }
        attributes(body.attributes());
        stack.fill(slot, body);
        for (MemberContext member : body.member()) {
            attributes(member.attributes());
            entries(List.of(member.slot()));
            stack.used = slot + 1;
        }
    }

    private void attributes(@Nullable AttributesContext attributes) {
        if (attributes != null) {
            stack.push(attributes);
            entries(attributes.slot());
        }
    }

    /** The slots of a table or a class, or the assignments of a call's initializer. */
    private void entries(List<? extends ParserRuleContext> entries) {
        int start = stack.used;
        for (ParserRuleContext entry : entries) {
            SequenceContext key = entry.getRuleContext(SequenceContext.class, 0);
            if (key == null) {
                stack.push(entry);
            } else {
                value(key);
            }
            FunctionContext method = entry.getRuleContext(FunctionContext.class, 0);
            if (method == null) {
                value(entry.getRuleContext(ExpressionContext.class, 0));
            } else {
                stack.function(method);
            }
            stack.used = start;
        }
    }
}
