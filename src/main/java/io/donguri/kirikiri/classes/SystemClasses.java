package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.clock.Journal;
import io.donguri.kirikiri.storage.GameStorage;
import io.donguri.runtime.Frame;
import io.donguri.runtime.ScriptError;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.library.ClassDeclaration;
import io.donguri.tjs2.library.DebugClass;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.Global;
import io.donguri.tjs2.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** {@code System}, {@code Debug} and {@code Math}, with what Kirikiri adds to them and on the virtual clock. */
public final class SystemClasses {
    public static final ClassDefinition SYSTEM = system();
    public static final ClassDefinition DEBUG = debug();
    public static final ClassDefinition MATH = math();
    public static final ClassDefinition CLIPBOARD = clipboard();
    public static final ClassDefinition PAD = pad();

    /** The handlers that run in every frame. */
    private static final class Continuous {
        final List<Object> handlers = new ArrayList<>();
        boolean isWaiting;

        static Continuous of(Frame frame) {
            return Global.of(frame).service(Continuous.class, Continuous::new);
        }

        boolean remove(Object handler) {
            return handlers.removeIf(other -> Values.asObject(other) == Values.asObject(handler)
                    && Values.contextOf(other) == Values.contextOf(handler));
        }

        void await(Frame frame) {
            if (!isWaiting && !handlers.isEmpty()) {
                isWaiting = true;
                EventLoop.of(frame).after(EventLoop.FRAME_MILLIS, this::run);
            }
        }

        private void run(Frame frame) {
            isWaiting = false;
            handlers.removeIf(handler ->
                    !Values.contextOf(handler, Values.toObject(handler)).isValid());
            await(frame);
            for (Object handler : List.copyOf(handlers)) {
                if (handlers.contains(handler)
                        && Values.contextOf(handler, Values.toObject(handler)).isValid()) {
                    Values.call(
                            frame,
                            handler,
                            Global.of(frame),
                            EventLoop.of(frame).now());
                }
            }
        }
    }

    private SystemClasses() {}

    private static ClassDefinition system() {
        ClassDeclaration type = ClassDeclaration.extending("System");
        type.declare("static getTickCount(): Integer", "The virtual clock, in milliseconds")
                .as((frame, self, args) -> EventLoop.of(frame).tickCount());
        type.declare("static addContinuousHandler(handler)", "Calls it with the tick count, every 16 milliseconds")
                .asAction((frame, self, args) -> {
                    Values.toObject(args[0]);
                    Continuous continuous = Continuous.of(frame);
                    frame.run.work(continuous.handlers.size());
                    continuous.remove(args[0]);
                    continuous.handlers.add(args[0]);
                    continuous.await(frame);
                });
        type.declare("static removeContinuousHandler(handler)", "Stops that")
                .asAction((frame, self, args) -> Continuous.of(frame).remove(args[0]));
        type.declare("static eventDisabled: Integer", "Whether events are held back")
                .asProperty(
                        (frame, self) -> Values.bool(EventLoop.of(frame).isDisabled),
                        (frame, self, value) -> EventLoop.of(frame).isDisabled = Values.isTrue(value));
        type.declare("static terminate(...arguments)", "Ends the game after the current event")
                .asAction((frame, self, args) -> EventLoop.of(frame).hasEnded = true);
        type.declare("static exit(...arguments)", "Ends the game now").as((frame, self, args) -> {
            EventLoop.of(frame).hasEnded = true;
            throw ScriptError.stop(EXIT);
        });
        type.declare("static inform(text: String, ...more)", "Adds a line to the game's text")
                .asAction((frame, self, args) ->
                        Journal.of(frame).showLine(frame, "[message: " + Arguments.text(args, 0) + "]"));
        type.declare(
                        "static inputString(caption: String, prompt: String, initial: String): String",
                        "Gives the initial text")
                .as((frame, self, args) -> Arguments.text(args, 2));
        type.declare("static createUUID(): String", "One that is the same in every run")
                .as((frame, self, args) -> new UUID(
                                EventLoop.of(frame).random.nextLong(),
                                EventLoop.of(frame).random.nextLong())
                        .toString());
        type.declare("static getArgument(name: String)", "What `setArgument` has set, or void")
                .as((frame, self, args) ->
                        HostClass.statics(frame).get("argument " + Arguments.text(args, 0), Nil.VOID));
        type.declare("static setArgument(name: String, value: String)", "Sets one")
                .asAction((frame, self, args) ->
                        HostClass.statics(frame).set("argument " + Arguments.text(args, 0), Arguments.text(args, 1)));
        type.declare("static toActualColor(color: Integer): Integer", "Grey for a colour of the system")
                .as((frame, self, args) ->
                        (Values.toInteger(args[0]) & 0x80000000L) != 0 ? 0xC0C0C0L : Values.toInteger(args[0]));
        Map.of("createAppLock", 1L, "assignMessage", 1L, "getKeyState", 0L, "shellExecute", 0L, "system", 0L)
                .forEach((name, result) -> type.declare(
                                "static " + name + "(...arguments): Integer", "Only gives " + result)
                        .as((frame, self, args) -> result));
        HostClass.inert(type, "static ", "clearGraphicCache touchImages doCompact readRegValue dumpHeap showVersion");
        Map.of(
                        "exePath",
                        "",
                        "dataPath",
                        "savedata/",
                        "personalPath",
                        "savedata/",
                        "appDataPath",
                        "savedata/",
                        "savedGamesPath",
                        "savedata/")
                .forEach((name, below) -> type.declare(
                                "static readonly " + name + ": String",
                                "The game's folder" + (below.isEmpty() ? "" : ", and then `" + below + "`"))
                        .asProperty((frame, self) -> GameStorage.of(frame).exePath(frame.run) + below));
        type.declare(
                        "static readonly exeName: String",
                        "The program that the game's `.cf` file is named for, or `krkr.exe`")
                .asProperty((frame, self) -> {
                    String folder = GameStorage.of(frame).exePath(frame.run);
                    return folder
                            + GameStorage.of(frame).list(frame.run, folder).stream()
                                    .filter(name -> name.endsWith(".cf"))
                                    .findFirst()
                                    .map(name -> name.replaceFirst("cf$", "exe"))
                                    .orElse("krkr.exe");
                });
        Map.<String, Object>of(
                        "osName",
                        "Donguri",
                        "platformName",
                        "Win32",
                        "versionString",
                        "1.4.0.8",
                        "versionInformation",
                        "Donguri",
                        "screenWidth",
                        1920L,
                        "screenHeight",
                        1080L,
                        "desktopWidth",
                        1920L,
                        "desktopHeight",
                        1040L)
                .forEach((name, value) ->
                        type.declare("static const " + name, "Always " + value).asValue(value));
        HostClass.keptStatic(
                type, "System", 0L, "desktopLeft desktopTop graphicCacheLimit drawThreadNum touchDevice stayOnTop");
        HostClass.keptStatic(type, "System", 1L, "processorNum exitOnWindowClose exitOnNoWindowStartup");
        HostClass.keptStatic(type, "System", 32L, "exeBits osBits");
        HostClass.keptStatic(type, "System", "", "title");
        HostClass.keptStatic(type, "System", Nil.NULL, "exceptionHandler onActivate onDeactivate");
        return type.build();
    }

    /** The message with which {@code System.exit} stops the script. */
    public static final String EXIT = "the script called System.exit";

    private static ClassDefinition debug() {
        ClassDeclaration type = ClassDeclaration.extending("Debug");
        for (String name : List.of("message", "notice")) {
            type.declare("static " + name + "(value, ...more)", "Writes a line, with `\", \"` between the arguments")
                    .asAction((frame, self, args) -> Journal.of(frame).debug(frame, DebugClass.lineOf(frame, args)));
        }
        HostClass.inert(type, "static ", "startLogToFile logAsError addLoggingHandler removeLoggingHandler");
        type.declare("static getLastLog(lines?: Integer): String", "Is empty").as((frame, self, args) -> "");
        HostClass.keptStatic(type, "Debug", "", "logLocation");
        HostClass.keptStatic(type, "Debug", 0L, "logToFileOnError clearLogFileOnError");
        for (String name : List.of("console", "controller", "scripted", "watchexp")) {
            type.declare("static readonly " + name + ": Dictionary", "Stands for a window, and only remembers")
                    .asProperty((frame, self) -> {
                        Kept statics = HostClass.statics(frame);
                        statics.set("Debug." + name, statics.get("Debug." + name, new Dictionary().asThis()));
                        return statics.get("Debug." + name, Nil.NULL);
                    });
        }
        return type.build();
    }

    private static ClassDefinition math() {
        ClassDeclaration type = ClassDeclaration.extending("Math");
        type.declare("static random(): Real", "A real in [0, 1), from a sequence that is the same in every run")
                .as((frame, self, args) -> EventLoop.of(frame).random.nextDouble());
        return type.build();
    }

    private static ClassDefinition clipboard() {
        ClassDeclaration type = ClassDeclaration.namespace("Clipboard", "One of the game's own");
        HostClass.keptStatic(type, "Clipboard", "", "asText");
        type.declare("static hasFormat(format: Integer): Integer", "Whether it has text")
                .as((frame, self, args) -> Values.bool(
                        !HostClass.statics(frame).get("Clipboard.asText", "").equals("")));
        return type.build();
    }

    private static ClassDefinition pad() {
        HostClass<Kept> type = new HostClass<>("Pad", "A text window that is never shown", Kept.class, Kept::new);
        type.inert("Pad");
        type.kept("", "text fileName title fontFace statusText");
        type.kept(0L, "color fontColor fontHeight fontSize opacity showScrollBars borderStyle width height top left");
        type.flags(false, "visible fontBold fontItalic fontUnderline fontStrikeOut readOnly wordWrap showStatusBar");
        return type.build();
    }
}
