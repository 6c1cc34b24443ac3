import io.donguri.api.DonguriException;
import io.donguri.api.ScriptThread;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.SquirrelEngineFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Drives Squirrel threads from a game's frame loop. They all run on this one Java thread. */
public class GameLoop {
    private static int frame;

    private static final class Actor {
        final ScriptThread thread;
        long dueFrame;

        Actor(ScriptThread thread) {
            this.thread = thread;
        }

        void update() throws DonguriException {
            if (frame >= dueFrame) {
                Object wait = thread.isSuspended() ? thread.wakeUp(null) : thread.start();
                dueFrame = frame + (wait instanceof Long frames ? frames : 0);
            }
        }
    }

    public static void main(String[] arguments) throws DonguriException {
        DonguriEngine engine = new SquirrelEngineFactory().getScriptEngine();
        BiConsumer<String, String> say = (who, what) -> System.out.println("frame " + frame + ": " + who + " " + what);
        engine.put("say", say);

        List<Actor> actors = new ArrayList<>();
        for (Object thread : (List<?>) engine.evalFile(Path.of("samples/game-loop/actors.nut"))) {
            actors.add(new Actor((ScriptThread) thread));
        }
        for (frame = 0; !actors.isEmpty(); frame++) {
            for (Actor actor : actors) {
                actor.update();
            }
            actors.removeIf(actor -> !actor.thread.isSuspended());
        }
    }
}
