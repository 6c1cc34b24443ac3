import io.donguri.api.DonguriException;
import io.donguri.api.Options;
import io.donguri.engine.DonguriEngine;
import io.donguri.engine.SquirrelEngineFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** Runs a rule that someone else wrote, under limits, and survives a bad edit of it. */
public class PricingRule {
    public static void main(String[] arguments) throws Exception {
        Options limits = Options.none()
                .with("limit.steps", 100_000)
                .with("limit.time", Duration.ofSeconds(10))
                .with("limit.allocation", 64_000_000);
        DonguriEngine engine = new SquirrelEngineFactory().getScriptEngine(limits);
        Path rule = Path.of("samples/pricing-rule/rule.nut");

        engine.evalFile(rule);
        quote(engine, 2, false);
        quote(engine, 12, true);

        engine.eval("function price(order) { while (order.quantity > 0) {} }");
        quote(engine, 2, false);

        engine.evalFile(rule);
        quote(engine, 1, true);
    }

    private static void quote(DonguriEngine engine, int quantity, boolean member) throws NoSuchMethodException {
        Map<String, Object> order = Map.of("unitPrice", 450, "quantity", quantity, "member", member);
        try {
            System.out.println(quantity + " for " + engine.invokeFunction("price", order) + " cents");
        } catch (DonguriException e) {
            System.out.println("no price: " + e.reason());
        }
    }
}
