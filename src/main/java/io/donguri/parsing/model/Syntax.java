package io.donguri.parsing.model;

import io.donguri.runtime.Range;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One construct of a script. A long chain of operators or calls makes a deep tree, so walk it with {@link
 * SyntaxTree#within} and {@link #parent}, not by recursion.
 */
public final class Syntax {
    /** The comment of each kind lists its children. A part that is left out is {@link #ABSENT}. */
    public enum Kind {
        ABSENT,
        /** Statements. */
        SCRIPT,
        /** Statements, and in a {@link #SWITCH} the labels between them. */
        BLOCK,
        EMPTY,
        /** An expression that is a statement. */
        EXPRESSION,
        /** The {@link #VARIABLE}s or {@link #DEFINITION}s of one statement. */
        VARIABLES,
        /** The first value of a local. */
        VARIABLE,
        /** Its default value. */
        PARAMETER,
        /** Stands for all further arguments. It may have a name. */
        REST,
        /** A local that a loop, a {@code catch} or a list of free variables makes. */
        BINDING,
        /** Owner and value of a named global, member or slot. Without an owner, it belongs to what is around it. */
        DEFINITION,
        /** Key and value of a slot whose key is no string. */
        ENTRY,
        /** A test and a statement for each branch, and then what follows {@code else}. */
        IF,
        /** Test, body. */
        WHILE,
        /** Body, test. */
        DO,
        /** Start, test, step, body. */
        FOR,
        /** One or two {@link #BINDING}s, the collection, the body. */
        FOREACH,
        /** Subject, {@link #BLOCK}. */
        SWITCH,
        /** The value of a label; absent for {@code default}. */
        CASE,
        /** Object, body. */
        WITH,
        /** Body, {@link #BINDING}, handler. */
        TRY,
        /** {@code return}, {@code throw}, {@code break} or {@code continue}, with its value. */
        JUMP,
        NAME,
        /** {@code global}, or the {@code ::} before a name. */
        ROOT,
        THIS,
        /** {@code base} or {@code super}. */
        BASE,
        /** The object. It is absent for {@code .name} in a {@code with}. */
        MEMBER,
        /** Object, key. */
        INDEX,
        /** The function, then the arguments. */
        CALL,
        /** Its text is as written between the quotes. */
        STRING,
        /** The expressions in an interpolated string. */
        INTERPOLATION,
        NUMBER,
        /** Any other literal, such as {@code true} or a regular expression. */
        LITERAL,
        /** What stands in parentheses. */
        GROUP,
        ARRAY,
        /** Slots. */
        TABLE,
        /** Slots. */
        ENUM,
        /** The value of a {@code const}. */
        CONSTANT,
        /** Bases, then a {@link #BLOCK} of members. */
        CLASS,
        /** Parameters, free variables and environment, then the body: a statement, or a lambda's expression. */
        FUNCTION,
        /** The getter and the setter, as functions. */
        PROPERTY,
        PREFIX,
        POSTFIX,
        BINARY,
        /** Target, value. */
        ASSIGN,
        /** Test, and both results. */
        CONDITIONAL,
        /** Expressions with commas between. */
        SEQUENCE,
        /** Anything else, with the expressions in it. */
        OTHER
    }

    private final Kind kind;
    private final Syntax[] children;
    private String text = "";
    private int start;
    private int end;
    private int textStart;
    private int textEnd;

    @Nullable
    Local local;

    @Nullable
    Syntax parent;

    @Nullable
    Syntax function;

    /** Its place in {@link SyntaxTree#nodes}, and the number of nodes from there that it covers. */
    int index;

    int extent = 1;

    Syntax(Kind kind, int start, int end, Syntax... children) {
        this.kind = kind;
        this.start = start;
        this.end = end;
        this.textStart = start;
        this.textEnd = start;
        this.children = children;
    }

    Syntax name(String word, int from, int to) {
        text = word;
        textStart = from;
        textEnd = to;
        return this;
    }

    void move(IntUnaryOperator position) {
        start = position.applyAsInt(start);
        end = position.applyAsInt(end);
        textStart = position.applyAsInt(textStart);
        textEnd = position.applyAsInt(textEnd);
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean is(Kind other, String word) {
        return kind == other && text.equals(word);
    }

    /** Its name, operator, keyword or literal. Empty if it has none. */
    public String text() {
        return text;
    }

    public Range textRange() {
        return new Range(textStart, textEnd);
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public Range range() {
        return new Range(start, end);
    }

    public int size() {
        return children.length;
    }

    public Syntax child(int ordinal) {
        return children[ordinal];
    }

    public Syntax last() {
        return children[children.length - 1];
    }

    public List<Syntax> children() {
        return Arrays.asList(children);
    }

    /** The root is its own parent. */
    public Syntax parent() {
        return parent == null ? this : parent;
    }

    /** The innermost {@link Kind#FUNCTION} around it, or else the root. */
    public Syntax function() {
        return function == null ? this : function;
    }

    /** The local that it declares or names. */
    public @Nullable Local local() {
        return local;
    }

    /** A name that is looked up when the script runs. */
    public boolean isFreeName() {
        return kind == Kind.NAME && local == null;
    }

    public boolean contains(Syntax other) {
        return index <= other.index && other.index < index + extent;
    }

    /** Whether it is that child of its parent. */
    public boolean isChild(int ordinal) {
        return parent != null && ordinal < parent.size() && parent.child(ordinal) == this;
    }

    /** What it is without the parentheses that it may consist of. */
    public Syntax bare() {
        Syntax inner = this;
        while (inner.kind == Kind.GROUP) {
            inner = inner.child(0);
        }
        return inner;
    }

    /** It with all the parentheses around it. */
    public Syntax grouped() {
        Syntax outer = this;
        while (outer.parent().kind == Kind.GROUP) {
            outer = outer.parent();
        }
        return outer;
    }

    /** Whether an assignment, {@code ++} or {@code --} changes it. */
    public boolean isAssigned() {
        Syntax user = grouped().parent();
        return user.kind == Kind.ASSIGN ? grouped().isChild(0) || user.text.equals("<->") : user.isStep();
    }

    public boolean isStep() {
        return (kind == Kind.PREFIX || kind == Kind.POSTFIX) && (text.equals("++") || text.equals("--"));
    }

    /** The nearest node of that kind around it. */
    public @Nullable Syntax enclosing(Kind wanted) {
        Syntax outer = parent;
        while (outer != null && outer.kind != wanted) {
            outer = outer.parent;
        }
        return outer;
    }

    @Override
    public String toString() {
        return kind + (text.isEmpty() ? "" : " " + text) + "@" + start;
    }
}
