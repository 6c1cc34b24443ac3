package io.donguri.tjs2.library;

import io.donguri.tjs2.value.Octet;

/** The members of octets. */
final class OctetMethods {
    static final SequenceDeclaration<Octet> ALL = declare();

    private OctetMethods() {}

    private static SequenceDeclaration<Octet> declare() {
        SequenceDeclaration<Octet> type = new SequenceDeclaration<>("Octet");
        type.declareLength("The number of bytes");
        type.declare("unpack(template: String, ...ignored): Array", "The values that the template reads from the bytes")
                .as((frame, self, args) -> Unpacker.unpack(frame.run, self, args[0]));
        return type;
    }
}
