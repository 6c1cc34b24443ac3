package io.donguri.tjs2.value;

import io.donguri.runtime.Location;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A compiled {@code class} declaration.
 *
 * @param bases each returns the value of one {@code extends} expression
 * @param fields the variables with constant values that open the body; they are copied along with the methods
 * @param body the statements after those, if there are any
 */
public record ClassCode(
        int index,
        Location location,
        List<FunctionCode> bases,
        List<Declaration> members,
        Map<String, Object> fields,
        @Nullable FunctionCode body)
        implements Blueprint {
    @Override
    public Object create(Unit unit) {
        return unit.declare(new ClassObject(this, unit), members);
    }
}
