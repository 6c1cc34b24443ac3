package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.ClassDeclaration.Member;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;

/** The class {@code Dictionary}. Its methods stay on the class, so that an instance holds nothing but its data. */
final class DictionaryClass {
    static final ClassDefinition DEFINITION = declare();

    private DictionaryClass() {}

    private static ClassDefinition declare() {
        ClassDeclaration type = new ClassDeclaration("Dictionary", "Values by name");
        type.instances(ClassDefinition.Kind.DICTIONARY);
        Member constructor = type.declare("static Dictionary(sizeHint?: Integer)", "An empty dictionary");
        constructor.as((frame, self, args) -> {
            constructor.refuseMore(args);
            return onlyCheck(frame, self, args);
        });
        type.declare("static load()", "Does nothing").as(DictionaryClass::onlyCheck);
        type.declare(
                        "static loadStruct(file: String, mode?: String): any",
                        "Reads [save data](#files-and-save-data), and runs no code")
                .as(Saving::loadDictionary);
        type.declare("static save()", "Does nothing").as(DictionaryClass::onlyCheck);
        type.declare(
                        "static saveStruct(file: String, mode?: String): Dictionary",
                        "Writes the dictionary as [save data](#files-and-save-data)")
                .as(Saving::saveDictionary);
        type.declare(
                        "static assign(source: Object, clear?)",
                        "Copies the members of an object, or the name and value pairs of an array. Empties the dictionary first unless `clear` is false")
                .as(Assigning::assignDictionary);
        type.declare(
                        "static assignStruct(source: Dictionary)",
                        "Replaces the members with a deep copy. A cycle becomes `null`")
                .as(Assigning::assignDictionaryDeeply);
        type.declare("static clear()", "Removes every member").as(DictionaryClass::clear);
        return type.build();
    }

    static void check(TjsObject self) {
        Arguments.state(self, Dictionary.class, "Dictionary");
        self.requireValid();
    }

    private static Object onlyCheck(Frame frame, TjsObject self, Object[] args) {
        check(self);
        return Nil.VOID;
    }

    private static Object clear(Frame frame, TjsObject self, Object[] args) {
        check(self);
        self.clear();
        return Nil.VOID;
    }
}
