import io.donguri.engine.DonguriEngine;
import io.donguri.engine.Tjs2EngineFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A visual novel in outline: Java owns the stage and the files, and TJS2 conducts the story. */
public class ScenarioRunner {
    /** Scripts reach the public members of what they are handed, and nothing else. */
    public static final class Stage {
        private int page;

        public void show(String text) {
            page++;
            System.out.println("page " + page + ": " + text);
        }
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of("samples/scenario-runner");
        DonguriEngine engine = new Tjs2EngineFactory().getScriptEngine();
        engine.evalFile(folder.resolve("conductor.tjs"));
        engine.invokeFunction("play", new Stage(), Files.readString(folder.resolve("story.ks")));

        Map<?, ?> flags = (Map<?, ?>) engine.get("f");
        System.out.println("to be saved: " + flags);
    }
}
