package io.donguri.tools.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the lines of functions. A function has the number of its first line. Past a million, all share one. */
public final class Places {
    /** The line is the one on which it begins. */
    public record Function(String title, String file, int line) {}

    public record Place(Function function, int line) {}

    private final Map<Place, Integer> numbers = new HashMap<>();
    private final List<Place> places = new ArrayList<>(List.of(new Place(new Function("(other)", "", 0), 0)));
    private final List<Integer> functions = new ArrayList<>(List.of(0));

    synchronized int numberOf(Function function, int line) {
        Place place = new Place(function, line);
        Integer known = numbers.get(place);
        if (known != null || places.size() == Trail.MOST_PLACES) {
            return known != null ? known : 0;
        }
        numbers.put(place, places.size());
        functions.add(numbers.getOrDefault(new Place(function, function.line), 0));
        places.add(place);
        return places.size() - 1;
    }

    synchronized Place get(int number) {
        return places.get(number);
    }

    synchronized int functionOf(int place) {
        return functions.get(place);
    }
}
