package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.kag.Handlers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Window}. The first one is the main window, and closing it ends the game. */
public final class WindowClass {
    public static final ClassDefinition DEFINITION = declare();

    private static final String MAIN = "Window.mainWindow";

    private static final class Window extends Kept {
        @Nullable
        Layer primary;

        @Nullable
        TjsObject menu;

        /** The last one has the input. */
        final List<Layer> modalLayers = new ArrayList<>();

        boolean isClosing;
    }

    private WindowClass() {}

    private static ClassDefinition declare() {
        HostClass<Window> type =
                new HostClass<>("Window", "Keeps its properties, and is never shown", Window.class, Window::new);
        type.action("Window()", "The first is the main window", (frame, window, self, args) -> {
            if (main(frame) == null) {
                HostClass.statics(frame).set(MAIN, self.asThis());
            }
        });
        type.type
                .declare("static readonly mainWindow: Window", "The first window, or null")
                .asProperty((frame, self) -> HostClass.orNull(main(frame)));
        type.property(
                "primaryLayer: Layer",
                "The layer that holds all others",
                window -> HostClass.orNull(window.primary == null ? null : window.primary.self));
        type.type.declare("readonly menu: MenuItem", "The root of its menus").asProperty((frame, self) -> {
            Window window = type.stateOf(self);
            window.menu = window.menu != null ? window.menu : MenuItemClass.newRoot(self);
            return window.menu.asThis();
        });
        type.action("close()", "Asks `onCloseQuery`", (frame, window, self, args) -> {
            window.isClosing = true;
            Handlers.call(frame, self, "onCloseQuery", Values.TRUE);
            window.isClosing = false;
        });
        type.action(
                "onCloseQuery(canClose: Integer)",
                "With a true value, lets the window close",
                (frame, window, self, args) -> {
                    if (window.isClosing && Values.isTrue(args[0])) {
                        window.set("visible", Values.FALSE);
                        EventLoop.of(frame).hasEnded |= main(frame) == self;
                    }
                });
        type.action(
                "showModal()",
                "Returns at once. A dialog that has a `result`, as KAG's has, is answered with yes",
                (frame, window, self, args) -> {
                    Journal.of(frame).showLine(frame, "[dialog: " + window.get("caption", "") + "]");
                    if (self.member("result") != null) {
                        self.set(frame, "result", Values.TRUE);
                    }
                });
        type.kept(
                0L,
                "left top minWidth minHeight maxWidth maxHeight layerLeft layerTop imeMode mouseCursorState HWND touchPointCount touchScaleThreshold touchRotateThreshold hintDelay displayOrientation displayRotate");
        type.kept(640L, "width innerWidth");
        type.kept(480L, "height innerHeight");
        type.kept(1L, "zoomNumer zoomDenom");
        type.kept(2L, "borderStyle");
        type.kept("", "caption");
        type.kept(Nil.NULL, "focusedLayer");
        type.property(
                "drawDevice",
                "Draws nothing",
                window -> {
                    if (window.get("drawDevice", Nil.VOID) == Nil.VOID) {
                        window.set(
                                "drawDevice",
                                DrawDevices.PASS_THROUGH.newInstance().asThis());
                    }
                    return window.get("drawDevice", Nil.NULL);
                },
                (frame, window, value) -> window.set("drawDevice", value));
        type.flags(false, "visible innerSunken stayOnTop useMouseKey trapKey fullScreen waitVSync enableTouch");
        type.flags(true, "focusable showScrollBars");
        type.setter("setPos", "left top");
        type.setter("setSize", "width height");
        type.setter("setMinSize", "minWidth minHeight");
        type.setter("setMaxSize", "maxWidth maxHeight");
        type.setter("setLayerPos", "layerLeft layerTop");
        type.setter("setZoom", "zoomNumer zoomDenom");
        type.action(
                "setInnerSize(width: Integer, height: Integer)",
                "Sets both sizes, since it has no frame",
                (frame, window, self, args) -> {
                    List.of("width", "innerWidth").forEach(name -> window.set(name, Values.toInteger(args[0])));
                    List.of("height", "innerHeight").forEach(name -> window.set(name, Values.toInteger(args[1])));
                });
        type.inert(
                "add remove beginMove bringToFront update setMaskRegion removeMaskRegion hideMouseCursor postInputEvent registerMessageReceiver findFullScreenCandidates getTouchPoint getTouchVelocity getMouseVelocity resetMouseVelocity");
        type.inert(
                "onResize onMouseEnter onMouseLeave onClick onDoubleClick onMouseDown onMouseUp onMouseMove onMouseWheel onTouchDown onTouchUp onTouchMove onTouchScaling onTouchRotate onMultiTouch onKeyDown onKeyUp onKeyPress onFileDrop onPopupHide onActivate onDeactivate onDisplayRotate");
        type.type.declareNested(DrawDevices.PASS_THROUGH);
        type.type.declareNested(DrawDevices.BASIC);
        return type.build();
    }

    /** Null if there is none yet. It may have been invalidated. */
    public static @Nullable TjsObject main(Frame frame) {
        return Values.asObject(HostClass.statics(frame).get(MAIN, Nil.NULL));
    }

    static Kept stateOf(TjsObject window) {
        return window(window);
    }

    static @Nullable Layer primaryOf(TjsObject window) {
        return window(window).primary;
    }

    /** A layer that is hidden or invalidated stops being modal. */
    static List<Layer> modalLayersOf(TjsObject window) {
        List<Layer> layers = window(window).modalLayers;
        layers.removeIf(layer -> layer.self == null || !layer.self.isValid() || !layer.hasThroughout("visible", 0));
        return layers;
    }

    static void offerPrimary(TjsObject self, Layer layer) {
        Layer known = primaryOf(self);
        window(self).primary = known != null && known.self != null && known.self.isValid() ? known : layer;
    }

    static void notePlacesExchanged(TjsObject self, Layer one, Layer other) {
        Layer known = primaryOf(self);
        window(self).primary = known == one ? other : known == other ? one : known;
    }

    private static Window window(TjsObject self) {
        return Arguments.state(self, Window.class, "Window");
    }

    /** KAG chooses one as it starts. */
    private static final class DrawDevices {
        static final ClassDefinition PASS_THROUGH = declare("PassThroughDrawDevice");
        static final ClassDefinition BASIC = declare("BasicDrawDevice");

        private static ClassDefinition declare(String name) {
            HostClass<Kept> type = new HostClass<>("Window." + name, "Draws nothing", Kept.class, Kept::new);
            type.inert(name + " recreate");
            type.kept(0L, "preferredDrawer interface");
            List<String> drawers = List.of("dtNone", "dtDrawDib", "dtDBGDI", "dtDBDD", "dtDBD3D");
            drawers.forEach(drawer -> type.type
                    .declare("static const " + drawer + ": Integer", "A way to draw")
                    .asValue((long) drawers.indexOf(drawer)));
            return type.build();
        }
    }
}
