package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.kag.Handlers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.storage.StorageNames;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code Layer} and {@code Font}. */
public final class LayerClass {
    public static final ClassDefinition FONT = font();
    public static final ClassDefinition DEFINITION = declare();

    private LayerClass() {}

    private static ClassDefinition declare() {
        HostClass<Layer> type =
                new HostClass<>("Layer", "Keeps its place and its size, and draws nothing", Layer.class, Layer::new);
        type.action(
                "Layer(window: Window, parent: Layer)",
                "With a null parent, it is the window's primary layer",
                (frame, layer, self, args) -> {
                    layer.self = self;
                    layer.window = Values.toObject(args[0]);
                    layer.join(layerOrNull(args[1]), Integer.MAX_VALUE);
                    if (layer.parent == null) {
                        layer.set("visible", Values.TRUE);
                        WindowClass.offerPrimary(layer.window, layer);
                    }
                });
        declareTree(type);
        declareSizes(type);
        declareImages(type);
        declareTransitions(type);
        type.function("focus(...arguments)", "Makes it the window's `focusedLayer`", (frame, layer, self, args) -> {
            WindowClass.stateOf(windowOf(layer)).set("focusedLayer", self.asThis());
            return Values.TRUE;
        });
        type.action("setMode()", "Disables all layers but it and those in it", (frame, layer, self, args) -> {
            List<Layer> modal = WindowClass.modalLayersOf(windowOf(layer));
            modal.remove(layer);
            modal.add(layer);
            layer.set("visible", Values.TRUE);
        });
        type.action(
                "removeMode()",
                "Ends that",
                (frame, layer, self, args) ->
                        WindowClass.modalLayersOf(windowOf(layer)).remove(layer));
        type.property(
                "focused",
                "Whether it is the window's `focusedLayer`",
                layer -> Values.bool(layer.window != null
                        && Values.asObject(WindowClass.stateOf(layer.window).get("focusedLayer", Nil.NULL))
                                == layer.self));
        type.type.declare("readonly font: Font", "Its font").asProperty((frame, self) -> {
            Layer layer = type.stateOf(self);
            layer.font = layer.font != null ? layer.font : FONT.newInstance();
            return layer.font.asThis();
        });
        type.kept(
                0L,
                "left top absolute imageLeft imageTop clipLeft clipTop clipWidth clipHeight hitType cursorX cursorY attentionLeft attentionTop imeMode mainImageBuffer mainImageBufferForWrite mainImageBufferPitch provinceImageBuffer provinceImageBufferForWrite provinceImageBufferPitch");
        type.kept(255L, "opacity");
        type.kept(2L, "type");
        type.kept(128L, "face");
        type.kept(16L, "hitThreshold");
        type.kept(0xFFFFFFL, "neutralColor");
        type.kept("", "hint name");
        type.property(
                "cursor",
                "Is only remembered",
                layer -> layer.get("cursor", 0L),
                (frame, layer, value) -> layer.set("cursor", value));
        type.kept(Nil.NULL, "prevFocusable nextFocusable");
        type.flags(
                false,
                "visible absoluteOrderMode cached holdAlpha imageModified ignoreHintSensing focusable useAttention callOnPaint");
        type.flags(true, "enabled showParentHint joinFocusChain hasImage");
        type.setter("setImagePos", "imageLeft imageTop");
        type.setter("setCursorPos", "cursorX cursorY");
        type.setter("setAttentionPos", "attentionLeft attentionTop");
        type.giving(0L, "getMainPixel getMaskPixel getProvincePixel");
        type.giving(Nil.NULL, "getLayerAt focusPrev focusNext");
        type.inert(
                "setMainPixel setMaskPixel setProvincePixel independMainImage independProvinceImage setClip fillRect colorRect drawGlyph piledCopy copyRect copy9Patch operateRect stretchCopy operateStretch affineCopy operateAffine doBoxBlur adjustGamma doGrayScale flipLR flipUD convertType update releaseCapture releaseTouchCapture dump pileRect blendRect stretchPile stretchBlend affinePile affineBlend");
        BiConsumer<String, String> toWindow = (event, parameters) ->
                type.action(event + "(...arguments)", "Tells its window's `action`", (frame, layer, self, args) -> {
                    Dictionary told = new Dictionary();
                    told.define("type", event);
                    told.define("target", self.asThis());
                    String[] names = parameters.split(" ", -1);
                    for (int i = 0; i < names.length; i++) {
                        told.define(names[i], Arguments.at(args, i));
                    }
                    Handlers.call(frame, windowOf(layer), "action", told.asThis());
                });
        toWindow.accept("onClick", "x y");
        toWindow.accept("onMouseDown", "x y button shift");
        toWindow.accept("onMouseUp", "x y button shift");
        type.inert(
                "onHitTest onDoubleClick onMouseMove onMouseEnter onMouseLeave onTouchDown onTouchUp onTouchMove onTouchScaling onTouchRotate onMultiTouch onBlur onFocus onNodeEnabled onNodeDisabled onKeyDown onKeyUp onKeyPress onMouseWheel onSearchPrevFocusable onSearchNextFocusable onBeforeFocus onPaint onTransitionCompleted");
        return type.build();
    }

    private static void declareTree(HostClass<Layer> type) {
        type.property(
                "parent: Layer",
                "The layer around it, or null",
                layer -> HostClass.orNull(layer.parent == null ? null : layer.parent.self),
                (frame, layer, value) -> layer.join(layerOrNull(value), Integer.MAX_VALUE));
        type.type
                .declare("readonly children: Array", "The layers in it, from back to front")
                .asProperty((frame, self) -> HostClass.arrayOf(
                        frame, type.stateOf(self).liveChildren().stream().map(child -> HostClass.orNull(child.self))));
        type.property(
                "order: Integer",
                "Its place among its siblings",
                layer -> (long) layer.order(),
                (frame, layer, value) -> layer.join(layer.parent, Values.toInt(value)));
        type.action(
                "bringToBack()",
                "Puts it behind its siblings",
                (frame, layer, self, args) -> layer.join(layer.parent, 0));
        type.action(
                "bringToFront()",
                "Puts it before its siblings",
                (frame, layer, self, args) -> layer.join(layer.parent, Integer.MAX_VALUE));
        type.action(
                "moveBefore(sibling: Layer)",
                "Puts it just before another",
                (frame, layer, self, args) -> moveBeside(layer, args[0], 1));
        type.action(
                "moveBehind(sibling: Layer)",
                "Puts it just behind another",
                (frame, layer, self, args) -> moveBeside(layer, args[0], 0));
        type.property("window: Window", "Its window", layer -> HostClass.orNull(layer.window));
        type.property(
                "isPrimary: Integer",
                "Whether it is the window's primary layer",
                layer -> Values.bool(layer.window != null && WindowClass.primaryOf(layer.window) == layer));
        type.property(
                "nodeVisible: Integer",
                "Whether it and all around it are visible",
                layer -> Values.bool(layer.hasThroughout("visible", 0)));
        type.property(
                "nodeEnabled: Integer",
                "Whether it and all around it are enabled, and no other layer is modal",
                layer -> Values.bool(layer.hasThroughout("enabled", 1) && !isShutOut(layer)));
        type.property(
                "nodeFocusable: Integer",
                "Whether it can take the focus",
                layer -> Values.bool(layer.number("focusable", 0) != 0
                        && layer.hasThroughout("visible", 0)
                        && layer.hasThroughout("enabled", 1)));
    }

    private static boolean isShutOut(Layer layer) {
        List<Layer> modal = layer.window == null ? List.of() : WindowClass.modalLayersOf(layer.window);
        return !modal.isEmpty() && !layer.isWithin(modal.get(modal.size() - 1));
    }

    private static void moveBeside(Layer layer, Object sibling, int offset) {
        int order = layerOf(sibling).order();
        layer.join(layer.parent, order + offset - (layer.order() < order ? 1 : 0));
    }

    private static void declareSizes(HostClass<Layer> type) {
        type.property(
                "width: Integer",
                "The image grows with it",
                layer -> (long) layer.width,
                (frame, layer, value) -> layer.setSize(Values.toInt(value), layer.height));
        type.property(
                "height: Integer",
                "The image grows with it",
                layer -> (long) layer.height,
                (frame, layer, value) -> layer.setSize(layer.width, Values.toInt(value)));
        type.property(
                "imageWidth: Integer",
                "The layer shrinks with it",
                layer -> (long) layer.imageWidth,
                (frame, layer, value) -> layer.setImageSize(Values.toInt(value), layer.imageHeight));
        type.property(
                "imageHeight: Integer",
                "The layer shrinks with it",
                layer -> (long) layer.imageHeight,
                (frame, layer, value) -> layer.setImageSize(layer.imageWidth, Values.toInt(value)));
        type.action(
                "setSize(width: Integer, height: Integer)",
                "Sets both",
                (frame, layer, self, args) -> layer.setSize(Values.toInt(args[0]), Values.toInt(args[1])));
        type.action(
                "setImageSize(width: Integer, height: Integer)",
                "Sets both",
                (frame, layer, self, args) -> layer.setImageSize(Values.toInt(args[0]), Values.toInt(args[1])));
        type.action(
                "setSizeToImageSize()",
                "Gives it the size of its image",
                (frame, layer, self, args) -> layer.setSize(layer.imageWidth, layer.imageHeight));
        type.action(
                "setPos(left: Integer, top: Integer, width?: Integer, height?: Integer)",
                "Sets those properties",
                (frame, layer, self, args) -> {
                    layer.set("left", Values.toInteger(args[0]));
                    layer.set("top", Values.toInteger(args[1]));
                    if (Arguments.given(args, 2) && Arguments.given(args, 3)) {
                        layer.setSize(Values.toInt(args[2]), Values.toInt(args[3]));
                    }
                });
    }

    private static void declareImages(HostClass<Layer> type) {
        type.function(
                "loadImages(storage: String, key?: Integer)",
                "Takes the picture's size",
                (frame, layer, self, args) -> {
                    PictureSize size = Media.pictureSize(frame, Arguments.text(args, 0));
                    layer.set("picture", Arguments.text(args, 0));
                    if (size != null) {
                        layer.setImageSize(size.width(), size.height());
                    }
                    return Nil.NULL;
                });
        type.action(
                "loadProvinceImage(storage: String)",
                "Only looks for the picture",
                (frame, layer, self, args) -> Media.pictureSize(frame, Arguments.text(args, 0)));
        type.action(
                "assignImages(source: Layer)",
                "Takes the size of another's image",
                (frame, layer, self, args) ->
                        layer.setImageSize(layerOf(args[0]).imageWidth, layerOf(args[0]).imageHeight));
        type.action(
                "saveLayerImage(storage: String, type?: String)",
                "Writes a black bitmap of the image's size",
                (frame, layer, self, args) -> Media.saveBlank(
                        frame,
                        Arguments.text(args, 0),
                        Arguments.text(args, 1),
                        new PictureSize(layer.imageWidth, layer.imageHeight)));
        type.action("copyFromBitmapToMainImage(source: Bitmap)", "Takes its size", (frame, layer, self, args) -> {
            PictureSize size = PictureClasses.sizeOfBitmap(args[0]);
            layer.setImageSize(size.width(), size.height());
        });
        type.action(
                "copyToBitmapFromMainImage(target: Bitmap)",
                "Gives it the image's size",
                (frame, layer, self, args) ->
                        PictureClasses.resizeBitmap(args[0], layer.imageWidth, layer.imageHeight));
        type.action(
                "drawText(x: Integer, y: Integer, text: String, ...style)",
                "Adds to the game's text, unless KAG gives that",
                (frame, layer, self, args) -> {
                    Journal journal = Journal.of(frame);
                    if (journal.takesDrawnText) {
                        if (layer.number("textTop", Values.toInteger(args[1])) != Values.toInteger(args[1])) {
                            journal.endLine(frame);
                        }
                        layer.set("textTop", Values.toInteger(args[1]));
                        journal.show(frame, Arguments.text(args, 2));
                    }
                });
    }

    private static void declareTransitions(HostClass<Layer> type) {
        type.action(
                "beginTransition(name: String, withChildren?: Integer, source?: Layer, options?: Dictionary)",
                "Exchanges the two layers after `options.time` milliseconds",
                (frame, layer, self, args) -> {
                    if (layer.source != null) {
                        throw ScriptError.of("this layer is already in a transition");
                    }
                    TjsObject options = Values.asObject(Arguments.at(args, 3));
                    Object time = options == null ? null : options.find(frame, "time");
                    layer.source = layerOf(Arguments.at(args, 2));
                    layer.takesChildren = !Arguments.given(args, 1) || Values.isTrue(args[1]);
                    layer.transitionEnd = EventLoop.of(frame)
                            .after(
                                    time == null ? 0 : Values.toInteger(time),
                                    later -> endTransition(later, layer, self));
                });
        type.action(
                "stopTransition()",
                "Ends the transition now",
                (frame, layer, self, args) -> endTransition(frame, layer, self));
    }

    private static void endTransition(Frame frame, Layer layer, TjsObject self) {
        Layer source = layer.source;
        EventLoop.of(frame).cancel(layer.transitionEnd);
        layer.source = null;
        if (source != null && self.isValid() && source.self != null && source.self.isValid()) {
            layer.exchangeWith(source, layer.takesChildren);
            WindowClass.notePlacesExchanged(windowOf(layer), layer, source);
            Handlers.call(frame, self, "onTransitionCompleted", self.asThis(), source.self.asThis());
        }
    }

    /** The name of the picture that the layer last loaded, without folder and extension. */
    public static String pictureOf(Object layer) {
        return StorageNames.withoutExtension(
                StorageNames.file(layerOf(layer).get("picture", "").toString()));
    }

    private static TjsObject windowOf(Layer layer) {
        if (layer.window == null) {
            throw ScriptError.of("this layer has no window, since Layer's constructor has not been called");
        }
        return layer.window;
    }

    private static Layer layerOf(Object value) {
        return Arguments.state(Values.toObject(value), Layer.class, "Layer");
    }

    private static @Nullable Layer layerOrNull(Object value) {
        return value instanceof Nil ? null : layerOf(value);
    }

    private static long widthOf(Kept font, String text) {
        return font.number("height", 12)
                * text.chars()
                        .map(c -> c < 0x300 || (c >= 0xFF61 && c <= 0xFF9F) ? 1 : 2)
                        .sum()
                / 2;
    }

    private static ClassDefinition font() {
        HostClass<Kept> type =
                new HostClass<>("Font", "Measures text as a font of fixed pitch would", Kept.class, Kept::new);
        type.inert("Font mapPrerenderedFont unmapPrerenderedFont");
        type.kept("ＭＳ Ｐゴシック", "face");
        type.property(
                "height: Integer",
                "In pixels",
                font -> font.get("height", 12L),
                (frame, font, value) -> font.set("height", Math.abs(Values.toInteger(value))));
        type.kept(0L, "angle");
        type.flags(false, "bold italic strikeout underline faceIsFileName");
        HostClass.keptStatic(type.type, "Font", 1L, "rasterizer");
        for (String name : List.of("getTextWidth", "getEscWidthX")) {
            type.function(
                    name + "(text: String): Integer",
                    "The height for each character, and half that for Latin letters and half-width kana",
                    (frame, font, self, args) -> widthOf(font, Arguments.text(args, 0)));
        }
        for (String name : List.of("getTextHeight", "getEscHeightY")) {
            type.function(
                    name + "(text: String): Integer",
                    "The height",
                    (frame, font, self, args) -> font.number("height", 12));
        }
        type.function(
                "getGlyphDrawRect(text: String): Rect",
                "Of the text's width and height",
                (frame, font, self, args) -> PictureClasses.newRect(
                        (int) widthOf(font, Arguments.text(args, 0)), (int) font.number("height", 12)));
        type.giving(0L, "getEscWidthY getEscHeightX doUserSelect");
        type.function(
                "getList(flags?: Integer): Array",
                "Only its own face",
                (frame, font, self, args) -> HostClass.arrayOf(frame, Stream.of(self.get(frame, "face"))));
        return type.build();
    }
}
