package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.kag.Handlers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;

/** Kirikiri Z's {@code Bitmap}, {@code Rect} and {@code ImageFunction}. */
public final class PictureClasses {
    public static final ClassDefinition BITMAP = bitmap();
    public static final ClassDefinition RECT = rect();
    public static final ClassDefinition IMAGE_FUNCTION = imageFunction();

    private static final class Bitmap extends Kept {
        void resize(long width, long height) {
            set("width", width);
            set("height", height);
        }

        void load(Frame frame, String name) {
            PictureSize size = Media.pictureSize(frame, name);
            if (size != null) {
                resize(size.width(), size.height());
            }
        }
    }

    private static final class Rect extends Kept {
        int left;
        int top;
        int right;
        int bottom;

        void place(int newLeft, int newTop, int newRight, int newBottom) {
            left = newLeft;
            top = newTop;
            right = newRight;
            bottom = newBottom;
        }

        void place(Object[] edges) {
            place(Values.toInt(edges[0]), Values.toInt(edges[1]), Values.toInt(edges[2]), Values.toInt(edges[3]));
        }

        void move(int x, int y) {
            place(left + x, top + y, right + x, bottom + y);
        }

        boolean isEmpty() {
            return left >= right || top >= bottom;
        }

        boolean meets(Rect other) {
            return Math.max(left, other.left) < Math.min(right, other.right)
                    && Math.max(top, other.top) < Math.min(bottom, other.bottom);
        }
    }

    private PictureClasses() {}

    static PictureSize sizeOfBitmap(Object value) {
        Bitmap bitmap = bitmapOf(value);
        return new PictureSize((int) bitmap.number("width", 32), (int) bitmap.number("height", 32));
    }

    static void resizeBitmap(Object value, int width, int height) {
        bitmapOf(value).resize(width, height);
    }

    static Object newRect(int width, int height) {
        TjsObject rect = RECT.newInstance();
        Arguments.state(rect, Rect.class, "Rect").place(0, 0, width, height);
        return rect.asThis();
    }

    private static Bitmap bitmapOf(Object value) {
        return Arguments.state(Values.toObject(value), Bitmap.class, "Bitmap");
    }

    private static Rect rectOf(Object value) {
        return Arguments.state(Values.toObject(value), Rect.class, "Rect");
    }

    private static ClassDefinition bitmap() {
        HostClass<Bitmap> type =
                new HostClass<>("Bitmap", "Keeps a picture's size, and no pixels", Bitmap.class, Bitmap::new);
        type.action("Bitmap(...arguments)", "Takes a storage, or a width and a height", (frame, bitmap, self, args) -> {
            if (Values.isString(Arguments.at(args, 0))) {
                bitmap.load(frame, Arguments.text(args, 0));
            } else if (args.length >= 2) {
                bitmap.resize(Values.toInt(args[0]), Values.toInt(args[1]));
            }
        });
        type.function(
                "load(storage: String, key?: Integer)", "Takes the picture's size", (frame, bitmap, self, args) -> {
                    bitmap.load(frame, Arguments.text(args, 0));
                    return Nil.NULL;
                });
        type.action(
                "loadAsync(storage: String)", "As `load`, and then calls `onLoaded`", (frame, bitmap, self, args) -> {
                    bitmap.load(frame, Arguments.text(args, 0));
                    bitmap.set("loading", Values.TRUE);
                    EventLoop.of(frame).after(0, later -> {
                        bitmap.set("loading", Values.FALSE);
                        Handlers.call(later, self, "onLoaded", Nil.NULL, Values.TRUE, Values.FALSE, "");
                    });
                });
        type.type
                .declare("static loadHeader(storage: String): Dictionary", "The picture's `width` and `height`")
                .as((frame, self, args) -> {
                    Bitmap bitmap = new Bitmap();
                    bitmap.load(frame, Arguments.text(args, 0));
                    Dictionary header = new Dictionary();
                    header.define("width", bitmap.number("width", 32));
                    header.define("height", bitmap.number("height", 32));
                    return header.asThis();
                });
        type.action("copyFrom(source: Bitmap)", "Takes its size", (frame, bitmap, self, args) -> {
            PictureSize size = sizeOfBitmap(args[0]);
            bitmap.resize(size.width(), size.height());
        });
        type.action(
                "save(storage: String, type?: String)",
                "Writes a black bitmap of its size",
                (frame, bitmap, self, args) -> Media.saveBlank(
                        frame, Arguments.text(args, 0), Arguments.text(args, 1), sizeOfBitmap(self.asThis())));
        type.property("loading: Integer", "Whether `onLoaded` is still to come", bitmap -> bitmap.get("loading", 0L));
        type.kept(32L, "width height");
        type.kept(0L, "buffer bufferForWrite bufferPitch");
        type.setter("setSize", "width height");
        type.giving(0L, "getPixel getMaskPixel");
        type.inert("setPixel setMaskPixel independ onLoaded");
        return type.build();
    }

    private static ClassDefinition rect() {
        HostClass<Rect> type =
                new HostClass<>("Rect", "A rectangle, without its right and bottom edges", Rect.class, Rect::new);
        type.action("Rect(...arguments)", "Takes nothing, another, or the four edges", (frame, rect, self, args) -> {
            if (args.length >= 4) {
                rect.place(args);
            } else if (args.length == 1) {
                Rect other = rectOf(args[0]);
                rect.place(other.left, other.top, other.right, other.bottom);
            }
        });
        type.property(
                "left: Integer",
                "An edge",
                rect -> (long) rect.left,
                (frame, rect, value) -> rect.left = Values.toInt(value));
        type.property(
                "top: Integer",
                "An edge",
                rect -> (long) rect.top,
                (frame, rect, value) -> rect.top = Values.toInt(value));
        type.property(
                "right: Integer",
                "An edge",
                rect -> (long) rect.right,
                (frame, rect, value) -> rect.right = Values.toInt(value));
        type.property(
                "bottom: Integer",
                "An edge",
                rect -> (long) rect.bottom,
                (frame, rect, value) -> rect.bottom = Values.toInt(value));
        type.property(
                "width: Integer",
                "Setting it moves `right`",
                rect -> (long) rect.right - rect.left,
                (frame, rect, value) -> rect.right = rect.left + Values.toInt(value));
        type.property(
                "height: Integer",
                "Setting it moves `bottom`",
                rect -> (long) rect.bottom - rect.top,
                (frame, rect, value) -> rect.bottom = rect.top + Values.toInt(value));
        type.action(
                "set(left: Integer, top: Integer, right: Integer, bottom: Integer)",
                "Sets the edges",
                (frame, rect, self, args) -> rect.place(args));
        type.action("clear()", "Sets the edges to 0", (frame, rect, self, args) -> rect.place(0, 0, 0, 0));
        type.action(
                "setSize(width: Integer, height: Integer)",
                "Sets both",
                (frame, rect, self, args) -> rect.place(
                        rect.left, rect.top, rect.left + Values.toInt(args[0]), rect.top + Values.toInt(args[1])));
        type.action(
                "setOffset(x: Integer, y: Integer)",
                "Moves it there",
                (frame, rect, self, args) ->
                        rect.move(Values.toInt(args[0]) - rect.left, Values.toInt(args[1]) - rect.top));
        type.action(
                "addOffset(x: Integer, y: Integer)",
                "Moves it by so much",
                (frame, rect, self, args) -> rect.move(Values.toInt(args[0]), Values.toInt(args[1])));
        declareComparisons(type);
        return type.build();
    }

    private static void declareComparisons(HostClass<Rect> type) {
        type.function(
                "isEmpty(): Integer",
                "Whether it has no area",
                (frame, rect, self, args) -> Values.bool(rect.isEmpty()));
        type.function(
                "intersects(other: Rect): Integer",
                "Whether they overlap",
                (frame, rect, self, args) -> Values.bool(rect.meets(rectOf(args[0]))));
        type.function(
                "clip(other: Rect): Integer", "Keeps what they share, if they overlap", (frame, rect, self, args) -> {
                    Rect other = rectOf(args[0]);
                    boolean meets = rect.meets(other);
                    if (meets) {
                        rect.place(
                                Math.max(rect.left, other.left),
                                Math.max(rect.top, other.top),
                                Math.min(rect.right, other.right),
                                Math.min(rect.bottom, other.bottom));
                    }
                    return Values.bool(meets);
                });
        type.function("union(other: Rect): Integer", "Grows to hold both", (frame, rect, self, args) -> {
            Rect other = rectOf(args[0]);
            rect.place(
                    Math.min(rect.left, other.left),
                    Math.min(rect.top, other.top),
                    Math.max(rect.right, other.right),
                    Math.max(rect.bottom, other.bottom));
            return Values.bool(!rect.isEmpty());
        });
        type.function(
                "included(other: Rect): Integer", "Whether it lies within the other", (frame, rect, self, args) -> {
                    Rect other = rectOf(args[0]);
                    return Values.bool(!rect.isEmpty()
                            && other.left <= rect.left
                            && other.top <= rect.top
                            && other.right >= rect.right
                            && other.bottom >= rect.bottom);
                });
        type.function(
                "includedPos(x: Integer, y: Integer): Integer",
                "Whether it holds the point",
                (frame, rect, self, args) -> {
                    int x = Values.toInt(args[0]);
                    int y = Values.toInt(args[1]);
                    return Values.bool(rect.left <= x && x < rect.right && rect.top <= y && y < rect.bottom);
                });
        type.function("equal(other: Rect): Integer", "Whether they have the same edges", (frame, rect, self, args) -> {
            Rect other = rectOf(args[0]);
            return Values.bool(rect.left == other.left
                    && rect.top == other.top
                    && rect.right == other.right
                    && rect.bottom == other.bottom);
        });
    }

    private static ClassDefinition imageFunction() {
        ClassDeclaration type = ClassDeclaration.namespace("ImageFunction", "Draws nothing");
        HostClass.inert(
                type,
                "static ",
                "operateAffine operateRect operateStretch flipLR flipUD adjustGamma doBoxBlur doGrayScale fillRect colorRect drawText drawGlyph");
        return type.build();
    }
}
