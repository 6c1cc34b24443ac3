package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.Source;
import io.donguri.runtime.value.StandIn;
import io.donguri.runtime.value.ValueList;
import io.donguri.tjs2.library.storage.BinaryStructReader;
import io.donguri.tjs2.library.storage.BinaryStructWriter;
import io.donguri.tjs2.library.storage.Mode;
import io.donguri.tjs2.library.storage.Storage;
import io.donguri.tjs2.library.storage.TextStreams;
import io.donguri.tjs2.library.storage.TextStructWriter;
import io.donguri.tjs2.value.ArrayObject;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/**
 * The file methods of arrays and dictionaries. Each takes a name and a mode. A file is made in memory before it is
 * written, and read to its end before the target changes, so a failure costs neither of them anything.
 */
final class Saving {
    private Saving() {}

    static Object saveLines(Frame frame, TjsObject self, Object[] args) {
        ValueList array = ArrayClass.array(self);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < array.size; i++) {
            Object item = array.items[i];
            String line =
                    Values.isString(item) || item instanceof Long || item instanceof Double || item instanceof StandIn
                            ? Values.toText(frame, item)
                            : "";
            frame.run.checkSize((long) text.length() + line.length());
            text.append(line).append("\r\n");
        }
        write(frame, args, TextStreams.encode(frame.run, text, mode(args)));
        return self.asThis();
    }

    static Object loadLines(Frame frame, TjsObject self, Object[] args) {
        ValueList array = ArrayClass.array(self);
        Source file = decode(frame, args, read(frame, args));
        ValueList lines = new ValueList();
        Splitter.lines(frame.run, textBeforeNul(file), lines);
        array.replaceAll(lines.toArray());
        return self.asThis();
    }

    static Object saveArray(Frame frame, TjsObject self, Object[] args) {
        ArrayClass.array(self);
        return saveStruct(frame, self, args);
    }

    static Object saveDictionary(Frame frame, TjsObject self, Object[] args) {
        DictionaryClass.check(self);
        return saveStruct(frame, self, args);
    }

    static Object loadArray(Frame frame, TjsObject self, Object[] args) {
        ValueList array = ArrayClass.array(self);
        byte[] bytes = read(frame, args);
        if (!BinaryStructReader.recognizes(bytes)) {
            throw ScriptError.of(
                    "'" + name(args) + "' is not in the binary form; read the text form with Scripts.evalStorage");
        }
        if (!(readBinary(frame, args, bytes) instanceof ArrayObject loaded)) {
            throw ScriptError.of("'" + name(args) + "' does not hold an Array");
        }
        array.replaceAll(loaded.list.toArray());
        return self.asThis();
    }

    /** Also works without a dictionary as its context. Only the binary form fills the context; both are returned. */
    static Object loadDictionary(Frame frame, TjsObject self, Object[] args) {
        byte[] bytes = read(frame, args);
        boolean binary = BinaryStructReader.recognizes(bytes);
        Object loaded =
                binary ? readBinary(frame, args, bytes) : Global.of(frame).constant(frame, decode(frame, args, bytes));
        if (binary && !(loaded instanceof Dictionary)) {
            throw ScriptError.of("'" + name(args) + "' does not hold a Dictionary");
        }
        if (self.state(Dictionary.class) == null) {
            return loaded;
        }
        self.requireValid();
        self.clear();
        if (!binary) {
            return loaded;
        }
        Assigning.copyMembers(frame, (Dictionary) loaded, self);
        return self.asThis();
    }

    /** The file that the first two arguments name. */
    static Storage.Contents open(Frame frame, Object[] args) {
        return Storage.of(frame).read(frame.run, name(args), mode(args));
    }

    private static Source decode(Frame frame, Object[] args, byte[] bytes) {
        return TextStreams.decode(
                frame.run, name(args), bytes, Storage.of(frame).encodingOf(frame.run, name(args)));
    }

    private static byte[] read(Frame frame, Object[] args) {
        return open(frame, args).bytes();
    }

    static Object readBinary(Frame frame, Object[] args, byte[] bytes) {
        return BinaryStructReader.read(frame.run, name(args), bytes, ArrayClass.DEFINITION);
    }

    private static Object saveStruct(Frame frame, TjsObject self, Object[] args) {
        Mode mode = mode(args);
        write(
                frame,
                args,
                mode.binary()
                        ? BinaryStructWriter.write(frame.run, self)
                        : TextStreams.encode(frame.run, TextStructWriter.write(frame.run, self), mode));
        return self.asThis();
    }

    private static void write(Frame frame, Object[] args, byte[] bytes) {
        Storage.of(frame).write(frame.run, name(args), mode(args), bytes);
    }

    /** A string cannot hold U+0000, and the reference takes it for the end of the file. */
    private static String textBeforeNul(Source file) {
        int nul = file.text().indexOf(0);
        if (nul >= 0 && file.text().lastIndexOf(Source.UNDECODABLE, nul) < 0) {
            return file.text().substring(0, nul);
        }
        String text = file.wholeText();
        return nul < 0 ? text : text.substring(0, nul);
    }

    private static String name(Object[] args) {
        return Arguments.text(args, 0);
    }

    private static Mode mode(Object[] args) {
        return new Mode(Arguments.text(args, 1));
    }
}
