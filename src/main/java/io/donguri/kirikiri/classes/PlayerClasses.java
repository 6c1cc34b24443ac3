package io.donguri.kirikiri.classes;

import io.donguri.kirikiri.clock.EventLoop;
import io.donguri.kirikiri.kag.Handlers;
import io.donguri.runtime.Frame;
import io.donguri.runtime.value.Nil;
import io.donguri.tjs2.library.Arguments;
import io.donguri.tjs2.value.ClassDefinition;
import io.donguri.tjs2.value.Dictionary;
import io.donguri.tjs2.value.TjsObject;
import io.donguri.tjs2.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes that play sounds and videos. Nothing is decoded, so whatever does not loop lasts one second. */
public final class PlayerClasses {
    public static final ClassDefinition WAVE = wave();
    public static final ClassDefinition MIDI = sound("MIDISoundBuffer").build();
    public static final ClassDefinition CDDA = sound("CDDASoundBuffer").build();
    public static final ClassDefinition VIDEO = video();

    private static final long LENGTH_MILLIS = 1_000;
    private static final long FULL_VOLUME = 100_000;

    private static final class Player extends Kept {
        String status = "unload";
        EventLoop.@Nullable Event end;
        EventLoop.@Nullable Event fadeEnd;
        long fadeTarget;

        void become(Frame frame, TjsObject self, String next) {
            EventLoop.of(frame).cancel(end);
            if (next.equals("play")) {
                end = EventLoop.of(frame).after(LENGTH_MILLIS, later -> {
                    if (number("looping", 0) == 0 && number("loop", 0) == 0) {
                        become(later, self, "stop");
                    }
                });
            }
            if (!status.equals(next)) {
                status = next;
                Handlers.call(frame, self, "onStatusChanged", next);
            }
        }

        void becomeIfOpen(Frame frame, TjsObject self, String next) {
            if (!status.equals("unload")) {
                become(frame, self, next);
            }
        }

        void endFade(Frame frame, TjsObject self) {
            if (fadeEnd != null) {
                EventLoop.of(frame).cancel(fadeEnd);
                fadeEnd = null;
                set("volume", fadeTarget);
                Handlers.call(frame, self, "onFadeCompleted");
            }
        }
    }

    private PlayerClasses() {}

    private static HostClass<Player> player(String name, String kind) {
        HostClass<Player> type = new HostClass<>(
                name, "Goes through the states of a " + kind + ", and plays nothing", Player.class, Player::new);
        type.inert(name + " onStatusChanged");
        type.action("open(storage: String)", "Only looks for the file", (frame, player, self, args) -> {
            if (!name.startsWith("CDDA")) {
                Media.lookFor(frame, kind, Arguments.text(args, 0));
            }
            player.become(frame, self, "unload");
            player.become(frame, self, "stop");
        });
        type.action(
                "play()",
                "Stops after a second, unless it loops",
                (frame, player, self, args) -> player.becomeIfOpen(frame, self, "play"));
        type.action("stop()", "Stops now", (frame, player, self, args) -> player.becomeIfOpen(frame, self, "stop"));
        type.property("status: String", "`unload`, `stop`, `play` or `pause`", player -> player.status);
        type.property("totalTime: Integer", "One second", player -> LENGTH_MILLIS);
        type.kept(0L, "position");
        return type;
    }

    private static HostClass<Player> sound(String name) {
        HostClass<Player> type = player(name, "sound");
        type.action(
                "fade(volume: Integer, time: Integer, delay?: Integer)",
                "Sets the volume after that time",
                (frame, player, self, args) -> {
                    player.endFade(frame, self);
                    player.fadeTarget = Values.toInteger(args[0]);
                    long time = (long) Values.toInt(args[1]) + Values.toInt(Arguments.at(args, 2));
                    player.fadeEnd = EventLoop.of(frame).after(time, later -> player.endFade(later, self));
                });
        type.action(
                "stopFade(...arguments)",
                "Ends the fade now",
                (frame, player, self, args) -> player.endFade(frame, self));
        type.kept(FULL_VOLUME, "volume volume2");
        type.flags(false, "paused looping");
        type.inert("onFadeCompleted midiOut");
        return type;
    }

    private static ClassDefinition wave() {
        HostClass<Player> type = sound("WaveSoundBuffer");
        type.kept(0L, "samplePosition pan");
        type.kept(0.0, "posX posY posZ");
        type.kept(44_100L, "frequency");
        type.kept(16L, "bits");
        type.kept(2L, "channels");
        type.flags(false, "useVisBuffer");
        type.giving(0L, "getVisBuffer");
        type.inert("setPos onLabel");
        HostClass.inert(type.type, "static ", "freeDirectSound");
        HostClass.keptStatic(type.type, "WaveSoundBuffer", FULL_VOLUME, "globalVolume");
        HostClass.keptStatic(type.type, "WaveSoundBuffer", 0L, "globalFocusMode");
        for (String name : List.of("flags", "labels", "filters")) {
            type.type
                    .declare("readonly " + name, "Is empty at first, and only remembered")
                    .asProperty((frame, self) -> {
                        Player player = type.stateOf(self);
                        player.set(
                                name,
                                player.get(name, name.equals("labels") ? new Dictionary().asThis() : newList(frame)));
                        return player.get(name, Nil.NULL);
                    });
        }
        return type.build();
    }

    private static Object newList(Frame frame) {
        TjsObject list = Values.toObject(HostClass.arrayOf(frame, Stream.of()));
        list.define("reset", Objects.requireNonNull(list.member("clear")));
        return list.asThis();
    }

    private static ClassDefinition video() {
        HostClass<Player> type = player("VideoOverlay", "video");
        type.action("close()", "Unloads it", (frame, player, self, args) -> player.become(frame, self, "unload"));
        type.action(
                "pause()",
                "Holds it until `play`",
                (frame, player, self, args) -> player.becomeIfOpen(frame, self, "pause"));
        type.action(
                "prepare()",
                "Tells `onPeriod` that it is ready",
                (frame, player, self, args) ->
                        EventLoop.of(frame).after(0, later -> Handlers.call(later, self, "onPeriod", 2L)));
        type.kept(0L, "left top frame mode audioBalance enabledAudioStream enabledVideoStream mixingMovieBGColor");
        type.kept(320L, "width originalWidth");
        type.kept(240L, "height originalHeight");
        type.kept(30L, "fps numberOfFrame");
        type.kept(-1L, "segmentLoopStartFrame segmentLoopEndFrame periodEventFrame");
        type.kept(1L, "numberOfAudioStream numberOfVideoStream");
        type.kept(FULL_VOLUME, "audioVolume");
        type.kept(1.0, "playRate mixingMovieAlpha");
        for (String quality : List.of("contrast", "brightness", "hue", "saturation")) {
            type.kept(0.0, "# #RangeMin #RangeMax #DefaultValue #StepSize".replace("#", quality));
        }
        type.kept(Nil.NULL, "layer1 layer2");
        type.flags(false, "visible loop");
        type.setter("setPos", "left top");
        type.setter("setSize", "width height");
        type.setter("setBounds", "left top width height");
        type.inert(
                "rewind setSegmentLoop cancelSegmentLoop setPeriodEvent cancelPeriodEvent selectAudioStream setMixingLayer resetMixingLayer onCallbackCommand onPeriod onFrameUpdate");
        return type.build();
    }
}
