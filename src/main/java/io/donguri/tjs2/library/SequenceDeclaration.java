package io.donguri.tjs2.library;

import io.donguri.runtime.Declaration;
import io.donguri.runtime.Frame;
import io.donguri.tjs2.value.SequenceMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the members of strings or of octets. Unlike a class's, such a method refuses too many arguments. */
final class SequenceDeclaration<S> {
    private final String type;
    private final List<Declaration> declarations = new ArrayList<>();
    private final Map<String, SequenceMethod<S>> methods = new HashMap<>();

    SequenceDeclaration(String type) {
        this.type = type;
    }

    /** @param signature in one of the forms that {@link Declaration} lists */
    Member declare(String signature, String doc) {
        Declaration declaration = Declaration.parse(type, type, signature, doc);
        declarations.add(declaration);
        return new Member(declaration);
    }

    /** It has no body here, since reading it is an operation of the language. */
    void declareLength(String doc) {
        declare("readonly length: Integer", doc);
    }

    @Nullable
    SequenceMethod<S> find(String name) {
        return methods.get(name);
    }

    List<Declaration> declarations() {
        return declarations;
    }

    /** A declared method, which one of the {@code as} methods completes. */
    final class Member {
        private final Declaration declaration;

        private Member(Declaration declaration) {
            this.declaration = declaration;
        }

        void as(SequenceMethod<S> body) {
            String name = declaration.name();
            methods.put(name, new Counted<>(name, declaration.fewestArguments(), declaration.mostArguments(), body));
        }

        void asAliasOf(String name) {
            methods.put(declaration.name(), methods.get(name));
        }
    }

    /** A record, so that HotSpot sees through it where frozen code holds it as a constant. */
    private record Counted<S>(String name, int fewest, int most, SequenceMethod<S> body) implements SequenceMethod<S> {
        @Override
        public Object call(Frame frame, S self, Object[] arguments) {
            Arguments.count(name, arguments, fewest, most);
            return body.call(frame, self, arguments);
        }
    }
}
