package io.donguri.squirrel.syntax;

import io.donguri.parsing.Ranges;
import io.donguri.parsing.names.Declaration;
import io.donguri.runtime.Range;
import io.donguri.runtime.SyntaxError;
import io.donguri.runtime.value.Rope;
import io.donguri.squirrel.syntax.SquirrelParser.ArrayContext;
import io.donguri.squirrel.syntax.SquirrelParser.ClassLiteralContext;
import io.donguri.squirrel.syntax.SquirrelParser.DelegateContext;
import io.donguri.squirrel.syntax.SquirrelParser.FieldContext;
import io.donguri.squirrel.syntax.SquirrelParser.FunctionLiteralContext;
import io.donguri.squirrel.syntax.SquirrelParser.IdentifierContext;
import io.donguri.squirrel.syntax.SquirrelParser.KeywordContext;
import io.donguri.squirrel.syntax.SquirrelParser.LambdaContext;
import io.donguri.squirrel.syntax.SquirrelParser.NumberContext;
import io.donguri.squirrel.syntax.SquirrelParser.ParenthesizedContext;
import io.donguri.squirrel.syntax.SquirrelParser.RawCallContext;
import io.donguri.squirrel.syntax.SquirrelParser.RootContext;
import io.donguri.squirrel.syntax.SquirrelParser.StringContext;
import io.donguri.squirrel.syntax.SquirrelParser.SuffixContext;
import io.donguri.squirrel.syntax.SquirrelParser.TableContext;
import io.donguri.squirrel.syntax.SquirrelParser.VarargContext;
import io.donguri.squirrel.tree.BinaryOperation;
import io.donguri.squirrel.tree.LiteralNodes.ArrayLiteral;
import io.donguri.squirrel.tree.OperatorNodes.Binary;
import io.donguri.squirrel.tree.OperatorNodes.Unary;
import io.donguri.squirrel.tree.UnaryOperation;
import io.donguri.squirrel.tree.VariableNodes.ReadBase;
import io.donguri.squirrel.tree.VariableNodes.ReadRoot;
import io.donguri.squirrel.value.Table;
import io.donguri.tree.Expression;
import io.donguri.tree.Expressions;
import io.donguri.tree.Expressions.Constant;
import org.jspecify.annotations.Nullable;

/** Lowers names, keywords and literals. */
final class PrimaryLowering extends SquirrelParserBaseVisitor<Operand> {
    private final FunctionLowering function;
    private final Compilation compilation;

    PrimaryLowering(FunctionLowering function) {
        this.function = function;
        this.compilation = function.compilation;
    }

    /** An enum's name, which means nothing until a member follows. */
    record EnumName(Compilation compilation, String name, Table members, int position) implements Operand {
        @Override
        public Expression value() {
            throw new SyntaxError(
                    "'" + name + "' is an enum; expected '.' and one of its members",
                    new Range(position, position + name.length()));
        }

        Operand member(SuffixContext suffix) {
            if (!(suffix instanceof FieldContext)) {
                return this;
            }
            String member = suffix.stop.getText();
            Object value = compilation.constants.findMember(name, members, member);
            if (value == null) {
                throw new SyntaxError("the enum '" + name + "' has no member '" + member + "'", Ranges.of(suffix.stop));
            }
            return namedConstant(compilation, value);
        }
    }

    private static Operand namedConstant(Compilation compilation, Object value) {
        return compilation.isV2 ? new Places.Copy(constant(value).value()) : constant(value);
    }

    private static Operand constant(Object value) {
        return new Operand.Plain(new Constant(Rope.flatten(value)));
    }

    @Override
    public Operand visitIdentifier(IdentifierContext identifier) {
        Declaration declaration = compilation.names.at(identifier.start);
        if (declaration != null && declaration.kind().isVariable()) {
            return new Places.Named(function.slots.variable(declaration));
        }
        String name = identifier.start.getText();
        int position = Compilation.at(identifier);
        Object value = constantNamed(name, declaration);
        if (value instanceof Table members) {
            return new EnumName(compilation, name, members, position);
        }
        return value != null ? namedConstant(compilation, value) : member(function.self(), name, position);
    }

    /** The value of the constant, or the table of the enum, that a name stands for. */
    @Nullable
    Object constantNamed(IdentifierContext name) {
        return constantNamed(name.start.getText(), compilation.names.at(name.start));
    }

    private @Nullable Object constantNamed(String name, @Nullable Declaration declaration) {
        if (declaration == null) {
            return compilation.constants.findInRealm(compilation.realmConstants, name);
        }
        return declaration.kind().isVariable() ? null : compilation.constants.findDefined(name);
    }

    Places.Member member(Operand target, String name, int position) {
        return new Places.Member(function, new LateOperand(target), new LateOperand(constant(name)), position);
    }

    @Override
    public Operand visitRoot(RootContext root) {
        if (root.name() == null) {
            return new Operand.Plain(new Unary(UnaryOperation.PARENT, new ReadRoot(), Compilation.at(root.stop)));
        }
        return member(new Operand.Plain(new ReadRoot()), root.stop.getText(), Compilation.at(root.stop));
    }

    @Override
    public Operand visitNumber(NumberContext number) {
        return constant(Literals.number(number.sign, number.value, compilation.build));
    }

    @Override
    public Operand visitString(StringContext string) {
        return constant(Literals.string(string.start, compilation.build));
    }

    @Override
    public Operand visitKeyword(KeywordContext keyword) {
        if (keyword.word.getType() == SquirrelLexer.THIS) {
            return function.self();
        }
        int at = Compilation.at(keyword);
        return new Operand.Plain(
                switch (keyword.word.getType()) {
                    case SquirrelLexer.NULL -> Expressions.NULL;
                    case SquirrelLexer.TRUE -> new Constant(true);
                    case SquirrelLexer.FALSE -> new Constant(false);

                    case SquirrelLexer.BASE -> new ReadBase();
                    case SquirrelLexer.LINE -> new Constant((long) compilation.source.line(at));
                    case SquirrelLexer.FILE ->
                        new Constant(compilation.build.profile().toScript(compilation.source.name()));
                    case SquirrelLexer.PARENT ->
                        new Unary(UnaryOperation.PARENT, function.self().value(), at);
                    default -> new Unary(UnaryOperation.VARGC, function.varargs(), at);
                });
    }

    @Override
    public Operand visitVararg(VarargContext vararg) {
        Expression index = function.expressions.value(vararg.expression());
        return new Operand.Plain(new Binary(BinaryOperation.VARGV, function.varargs(), index, Compilation.at(vararg)));
    }

    @Override
    public Operand visitParenthesized(ParenthesizedContext parenthesized) {
        Operand inner = function.expressions.operand(parenthesized.sequence());
        if (inner instanceof Places.Named named && named.variable().isOwn()) {
            return new Operand.Local(named.variable());
        }
        return inner instanceof Places.Place || inner instanceof EnumName ? new Operand.Plain(inner.value()) : inner;
    }

    @Override
    public Operand visitDelegate(DelegateContext delegation) {
        Expression delegate = function.expressions.operand(delegation.delegate).value();
        Expression target = function.expressions.operand(delegation.target).value();
        return new Operand.Plain(new Binary(BinaryOperation.DELEGATE, delegate, target, Compilation.at(delegation)));
    }

    @Override
    public Operand visitArray(ArrayContext array) {
        return new Operand.Plain(new ArrayLiteral(Expressions.array(function.expressions.values(array.expression()))));
    }

    @Override
    public Operand visitTable(TableContext table) {
        return new Operand.Plain(new ContainerLowering(function).table(table.slot(), Compilation.at(table)));
    }

    @Override
    public Operand visitClassLiteral(ClassLiteralContext literal) {
        return new Operand.Plain(new ContainerLowering(function).classOf(literal.classBody()));
    }

    @Override
    public Operand visitFunctionLiteral(FunctionLiteralContext literal) {
        return new Operand.Plain(function.nested(null, literal.function()));
    }

    @Override
    public Operand visitLambda(LambdaContext lambda) {
        return new Operand.Plain(function.nested(lambda));
    }

    @Override
    public Operand visitRawCall(RawCallContext call) {
        return function.postfix.rawCall(call);
    }
}
