package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.tjs2.value.Errors;
import io.donguri.tjs2.value.Octet;

/** The methods of octets, of which there is one. */
public final class OctetMethods {
    private OctetMethods() {}

    public static Object call(Frame frame, Octet self, String name, Object[] args) {
        if (!name.equals("unpack")) {
            throw Errors.missingMember(name);
        }
        Arguments.count(name, args, 1, Integer.MAX_VALUE);
        return Unpacker.unpack(frame.run, self, args[0]);
    }
}
