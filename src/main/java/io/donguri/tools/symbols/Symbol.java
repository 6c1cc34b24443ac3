package io.donguri.tools.symbols;

import io.donguri.parsing.model.Syntax;
import io.donguri.parsing.model.Syntax.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One place that defines a global, a member or a slot.
 *
 * @param node a definition, or the target of an assignment
 * @param owner null if it is unknown
 */
public record Symbol(
        FileSymbols file,
        Syntax node,
        Syntax value,
        @Nullable String owner) {
    /** What an editor shows it as. */
    public enum Role {
        CLASS,
        ENUM,
        ENUM_MEMBER,
        CONSTANT,
        CONSTRUCTOR,
        METHOD,
        FUNCTION,
        PROPERTY,
        FIELD,
        VARIABLE
    }

    public String name() {
        return node.text();
    }

    public boolean isGlobal() {
        return FileSymbols.GLOBALS.equals(owner);
    }

    /** Whether it is a plain {@code =}, which in TJS2 makes a member if there is none, but mostly changes one. */
    public boolean isAssignment() {
        return node.parent().is(Kind.ASSIGN, "=") && node.isChild(0);
    }

    /** The whole construct, with its value. */
    public Syntax construct() {
        return node.is(Kind.DEFINITION) ? node : node.parent();
    }

    /** The owner as a script would write it, or empty if it has no name. */
    public String ownerName() {
        return owner == null || owner.startsWith(FileSymbols.UNNAMED) ? "" : owner;
    }

    public Role role() {
        return switch (value.kind()) {
            case CLASS -> Role.CLASS;
            case ENUM -> Role.ENUM;
            case CONSTANT -> Role.CONSTANT;
            case PROPERTY -> Role.PROPERTY;
            case FUNCTION -> isConstructor() ? Role.CONSTRUCTOR : isGlobal() ? Role.FUNCTION : Role.METHOD;
            default -> node.parent().is(Kind.ENUM) ? Role.ENUM_MEMBER : isGlobal() ? Role.VARIABLE : Role.FIELD;
        };
    }

    private boolean isConstructor() {
        Syntax type = node.parent().parent();
        return file.script().dialect().isSquirrel()
                ? name().equals("constructor")
                : type.is(Kind.CLASS) && type.parent().text().equals(name());
    }
}
