package io.donguri.runtime;

import io.donguri.runtime.Declaration.Kind;
import io.donguri.runtime.Declaration.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Reads the signature of a {@link Declaration}. It runs as a JVM starts, and so uses no regular expression. */
final class SignatureReader {
    private final String text;
    private int at;

    SignatureReader(String text) {
        this.text = text;
    }

    Declaration declaration(String topic, String owner, String doc) {
        boolean isStatic = skip("static ");
        Kind kind = skip("class ")
                ? Kind.CLASS
                : skip("const ") ? Kind.CONSTANT : skip("readonly ") ? Kind.READ_ONLY_PROPERTY : Kind.PROPERTY;
        String name = word();
        List<Parameter> parameters = List.of();
        if (kind == Kind.PROPERTY && skip("(")) {
            boolean namedLikeOwner = name.equals(owner.substring(owner.lastIndexOf('.') + 1));
            kind = namedLikeOwner || name.equals("constructor") ? Kind.CONSTRUCTOR : Kind.FUNCTION;
            parameters = parameters();
        }
        List<String> result = types(kind == Kind.CLASS ? " extends " : ": ");
        require(at == text.length());
        return new Declaration(topic, owner, kind, isStatic, name, parameters, result, doc, null, null);
    }

    private List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>();
        boolean afterOptional = false;
        while (!skip(")")) {
            require(parameters.isEmpty() || skip(", "));
            boolean isRest = skip("...");
            String name = word();
            boolean isOptional = !isRest && skip("?");
            parameters.add(new Parameter(name, types(": "), isOptional, isRest));
            require(isRest ? text.startsWith(")", at) : isOptional || !afterOptional);
            afterOptional = isOptional;
        }
        return List.copyOf(parameters);
    }

    private List<String> types(String lead) {
        List<String> types = new ArrayList<>(2);
        while (skip(types.isEmpty() ? lead : "|")) {
            types.add(word());
        }
        return List.copyOf(types);
    }

    private String word() {
        int start = at;
        while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
            at++;
        }
        require(at > start);
        // A SlotCache compares names by identity first.
        return text.substring(start, at).intern();
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }

    private void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException("the signature '" + text + "' is malformed at offset " + at);
        }
    }
}
