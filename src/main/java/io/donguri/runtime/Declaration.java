package io.donguri.runtime;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a built-in of any language declares about itself. Its argument checks, the manual's tables and an editor's hints
 * all come from this. A library writes it as a signature and a line of documentation:
 *
 * <pre>
 * slice(start: number, end?: number): string     a function; a parameter with ? is optional
 * static max(...values: Real): Real              one that is called on its class, with any number of arguments
 * put(key: string|number, value)                 a choice of types; no type is any; no result is the language's nothing
 * count: Integer                                 a property
 * readonly index: Integer                        one that cannot be assigned
 * const PI: float                                a constant
 * class blob extends stream                      a class
 * </pre>
 *
 * @param topic the table of the manual that lists it
 * @param owner the type or class that has it, as a script would name that; empty for a global
 * @param result the types that it may give; for a class, its base if it has one
 * @param doc one line of Markdown
 * @param since the first version of the language that has it, or null for the oldest
 * @param until the last version that has it, or null for the newest
 */
public record Declaration(
        String topic,
        String owner,
        Kind kind,
        boolean isStatic,
        String name,
        List<Parameter> parameters,
        List<String> result,
        String doc,
        @Nullable String since,
        @Nullable String until) {

    /** A method is a function that has an owner and is not static. */
    public enum Kind {
        FUNCTION,
        CONSTRUCTOR,
        CLASS,
        PROPERTY,
        READ_ONLY_PROPERTY,
        CONSTANT
    }

    /**
     * One parameter of a function.
     *
     * @param types empty if any value will do
     * @param isRest whether it stands for all further arguments, of which there may be none
     */
    public record Parameter(String name, List<String> types, boolean isOptional, boolean isRest) {
        @Override
        public String toString() {
            return (isRest ? "..." : "") + name + (isOptional ? "?" : "") + annotation(types);
        }
    }

    /**
     * A function named {@code constructor}, or like its owner, is a constructor.
     *
     * @throws IllegalArgumentException if the signature has none of the forms above
     */
    public static Declaration parse(String topic, String owner, String signature, String doc) {
        return new SignatureReader(signature).declaration(topic, owner, doc);
    }

    public Declaration inVersions(@Nullable String first, @Nullable String last) {
        return new Declaration(topic, owner, kind, isStatic, name, parameters, result, doc, first, last);
    }

    public Declaration withResult(List<String> types) {
        return new Declaration(topic, owner, kind, isStatic, name, parameters, types, doc, since, until);
    }

    public String qualifiedName() {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    public int fewestArguments() {
        int count = 0;
        for (Parameter parameter : parameters) {
            count += parameter.isOptional || parameter.isRest ? 0 : 1;
        }
        return count;
    }

    /** {@link Integer#MAX_VALUE} if there is a rest parameter. */
    public int mostArguments() {
        return !parameters.isEmpty() && parameters.get(parameters.size() - 1).isRest
                ? Integer.MAX_VALUE
                : parameters.size();
    }

    /** In the form that {@link #parse} reads. */
    public String signature() {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (Parameter parameter : parameters) {
            list.add(parameter.toString());
        }
        return (isStatic ? "static " : "")
                + switch (kind) {
                    case FUNCTION, CONSTRUCTOR -> name + list + annotation(result);
                    case CLASS -> "class " + name + (result.isEmpty() ? "" : " extends " + result.get(0));
                    case PROPERTY -> name + annotation(result);
                    case READ_ONLY_PROPERTY -> "readonly " + name + annotation(result);
                    case CONSTANT -> "const " + name + annotation(result);
                };
    }

    private static String annotation(List<String> types) {
        return types.isEmpty() ? "" : ": " + String.join("|", types);
    }
}
