package io.donguri.tjs2.library;

import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;

/** The class {@code Dictionary}. Its methods stay on the class, so that an instance holds nothing but its data. */
final class DictionaryClass {
    static final ClassDefinition DEFINITION = ClassDefinition.named("Dictionary")
            .instances(ClassDefinition.Kind.DICTIONARY)
            .staticMethod("Dictionary", 0, DictionaryClass::construct)
            .staticMethod("load", 0, DictionaryClass::onlyCheck)
            .staticMethod("loadStruct", 1, Saving::loadDictionary)
            .staticMethod("save", 0, DictionaryClass::onlyCheck)
            .staticMethod("saveStruct", 1, Saving::saveDictionary)
            .staticMethod("assign", 1, Assigning::assignDictionary)
            .staticMethod("assignStruct", 1, Assigning::assignDictionaryDeeply)
            .staticMethod("clear", 0, DictionaryClass::clear)
            .build();

    private DictionaryClass() {}

    static void check(TjsObject self) {
        Arguments.state(self, Dictionary.class, "Dictionary");
        self.requireValid();
    }

    /** The one argument allowed is a hint of the size. */
    private static Object construct(Frame frame, TjsObject self, Object[] args) {
        Arguments.count("Dictionary's constructor", args, 0, 1);
        return onlyCheck(frame, self, args);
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
