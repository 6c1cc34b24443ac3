package io.donguri.kirikiri.classes;

import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code MenuItem}. */
public final class MenuItemClass {
    public static final ClassDefinition DEFINITION = declare();

    private static final class Item extends Kept {
        final List<TjsObject> children = new ArrayList<>();

        @Nullable
        TjsObject parent;

        @Nullable
        TjsObject window;
    }

    private MenuItemClass() {}

    private static ClassDefinition declare() {
        HostClass<Item> type = new HostClass<>(
                "MenuItem", "Keeps its properties and its children, and is never shown", Item.class, Item::new);
        type.action(
                "MenuItem(window: Window, caption?: String)",
                "Makes one that is in no menu yet",
                (frame, item, self, args) -> {
                    item.window = Values.asObject(args[0]);
                    item.set("caption", Values.isString(Arguments.at(args, 1)) ? Arguments.text(args, 1) : "");
                });
        type.action(
                "add(item: MenuItem)",
                "Adds a child at the end",
                (frame, item, self, args) -> insert(self, Values.toObject(args[0]), Integer.MAX_VALUE));
        type.action(
                "insert(item: MenuItem, index: Integer)",
                "Adds a child there",
                (frame, item, self, args) -> insert(self, Values.toObject(args[0]), Values.toInt(args[1])));
        type.action("remove(item: MenuItem)", "Takes a child out", (frame, item, self, args) -> {
            if (item.children.remove(Values.toObject(args[0]))) {
                item(Values.toObject(args[0])).parent = null;
            }
        });
        type.type
                .declare("readonly children: Array", "Its items")
                .asProperty((frame, self) -> HostClass.arrayOf(
                        frame,
                        item(self).children.stream().filter(TjsObject::isValid).map(TjsObject::asThis)));
        type.type
                .declare("index: Integer", "Its place in its menu")
                .asProperty(
                        (frame, self) -> Optional.ofNullable(item(self).parent)
                                .map(menu -> (long) item(menu).children.indexOf(self))
                                .orElse(0L),
                        (frame, self, value) -> Optional.ofNullable(item(self).parent)
                                .ifPresent(menu -> insert(menu, self, Values.toInt(value))));
        type.property("parent: MenuItem", "Its menu, or null", item -> HostClass.orNull(item.parent));
        type.property("window: Window", "Its window", item -> HostClass.orNull(item.window));
        type.type
                .declare("readonly root: MenuItem", "Its window's `menu`")
                .asProperty((frame, self) -> Optional.ofNullable(item(self).window)
                        .map(window -> window.get(frame, "menu"))
                        .orElse(Nil.NULL));
        type.kept("", "caption shortcut");
        type.kept(0L, "group HMENU");
        type.flags(false, "checked radio");
        type.flags(true, "enabled visible");
        type.inert("popup onClick");
        return type.build();
    }

    static TjsObject newRoot(TjsObject window) {
        TjsObject root = DEFINITION.newInstance();
        item(root).window = window;
        return root;
    }

    private static void insert(TjsObject menu, TjsObject child, int index) {
        Optional.ofNullable(item(child).parent)
                .ifPresent(old -> item(old).children.remove(child));
        List<TjsObject> children = item(menu).children;
        children.add(Math.max(0, Math.min(index, children.size())), child);
        item(child).parent = menu;
    }

    private static Item item(TjsObject self) {
        return Arguments.state(self, Item.class, "MenuItem");
    }
}
