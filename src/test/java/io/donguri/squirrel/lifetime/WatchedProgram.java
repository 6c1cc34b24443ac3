package io.donguri.squirrel.lifetime;

import io.donguri.squirrel.value.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/**
 * A random program that makes, links and drops objects of every kind. Whoever runs it defines these functions:
 *
 * <ul>
 *   <li>{@code watch(x)} notes a new object, and returns it;
 *   <li>{@code look()} is called where it is certain which objects are alive, and {@code glance()} where a built-in may
 *       hold some more;
 *   <li>{@code enter()} and {@code leave()} are called around a thread's turn;
 *   <li>{@code scrub()} is called where a native interpreter would keep stale registers.
 * </ul>
 */
final class WatchedProgram {
    /** What kind of function the code is in. */
    private enum Place {
        FUNCTION,
        GENERATOR,
        THREAD,
        CALLBACK
    }

    private final Random random;
    private final boolean isV3;
    private final List<String> readable = new ArrayList<>();
    private final List<String> writable = new ArrayList<>();
    private Place place = Place.FUNCTION;
    private int names;
    private int depth;
    private boolean isInLoop;
    private boolean isInTry;

    private WatchedProgram(long seed, Dialect dialect) {
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.isV3 = dialect == Dialect.V3;
    }

    static String generate(long seed, Dialect dialect, int functions) {
        WatchedProgram program = new WatchedProgram(seed, dialect);
        StringBuilder text = new StringBuilder(program.prelude());
        for (int i = 0; i < functions; i++) {
            text.append("try { ::use(%s, null); } catch (e) {}\n::look();\n"
                    .formatted(program.function(Place.FUNCTION, 8)));
        }
        return text + "pool.clear(); global = null; ::look(); collectgarbage(); ::look();\n";
    }

    private String prelude() {
        try (InputStream in = WatchedProgram.class.getResourceAsStream("prelude.nut")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("VARARGS", isV3 ? "vargv[vargv.len() - 1]" : "vargv[vargc - 1]")
                    .replace(" : (f)", isV3 ? "" : " : (f)")
                    .replaceAll("SET_DELEGATE\\((\\w+)\\)", isV3 ? "x.setdelegate($1)" : "delegate $1 : x");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String function(Place kind, int statements) {
        return function(kind, statements, name(), "");
    }

    private String function(Place kind, int statements, String parameter, String moreParameters) {
        Place outerPlace = place;
        boolean outerLoop = isInLoop;
        boolean outerTry = isInTry;
        List<String> outerWritable = List.copyOf(writable);
        List<String> outerReadable = List.copyOf(readable);
        String captured = "";
        if (!isV3) {
            readable.removeIf(name -> random.nextBoolean());
            captured = readable.isEmpty() ? "" : " : (" + String.join(", ", readable) + ")";
            writable.clear();
        }
        place = kind;
        isInLoop = false;
        isInTry = false;
        readable.add(parameter);
        String body = statements(statements) + (kind == Place.GENERATOR ? pause() + statements(2) : "");
        String text = "function(%s%s)%s {\n%s}".formatted(parameter, moreParameters, captured, body + result());
        place = outerPlace;
        isInLoop = outerLoop;
        isInTry = outerTry;
        restore(readable, outerReadable);
        restore(writable, outerWritable);
        return text;
    }

    private static void restore(List<String> names, List<String> earlier) {
        names.clear();
        names.addAll(earlier);
    }

    /** Never a tail call, after which a native interpreter keeps some locals and not others. */
    private String result() {
        return "{ local result = %s; return result; }\n".formatted(value());
    }

    private String statements(int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(statement()).append('\n');
        }
        return text.toString();
    }

    private String block(String... variables) {
        List<String> outerWritable = List.copyOf(writable);
        List<String> outerReadable = List.copyOf(readable);
        readable.addAll(List.of(variables));
        String text = nested(() -> "{\n" + statements(1 + random.nextInt(4)) + "}");
        restore(readable, outerReadable);
        restore(writable, outerWritable);
        return text;
    }

    private String nested(Supplier<String> part) {
        depth++;
        String text = part.get();
        depth--;
        return text;
    }

    private String statement() {
        return switch (random.nextInt(depth > 3 ? 14 : 23)) {
            case 0, 1, 2 -> local();
            case 3 -> writable.isEmpty() ? local() : any(writable) + " = " + value() + ";";
            case 4, 5 -> "::pool[" + random.nextInt(6) + "] = " + value() + ";";
            case 6, 7, 8 -> "::put(%s, %d, %s);".formatted(known(), random.nextInt(999), value());
            case 9, 10 -> place == Place.CALLBACK ? "::glance();" : "::look();";
            case 11, 12 -> place == Place.CALLBACK ? value() + ";" : "::use(%s, %s);".formatted(known(), value());
            case 13 -> pause();
            case 14 -> "if (%s) %s else %s".formatted(known(), block(), block());
            case 15 -> loop("for (local %1$s = 0; %1$s < 2; %1$s++) ".formatted(name()));
            case 16 -> {
                String element = name();
                yield loop("foreach (%s in ::elements(%s)) ".formatted(element, value()), element);
            }
            case 17, 18 -> attempt();
            case 19 -> "if (%s) %s".formatted(known(), jump());
            case 20 -> "switch (%d) { case 0: %s break; default: %s }".formatted(random.nextInt(2), block(), block());
            case 21 -> "::pool[" + random.nextInt(6) + "] = " + nested(this::callingBack) + ";";
            default -> block();
        };
    }

    private String local() {
        String value = value();
        String name = name();
        readable.add(name);
        // The reference closes a block's variables only at its end, and so shares them between passes after a jump.
        if (!isInLoop && !isInTry) {
            writable.add(name);
        }
        return "local " + name + " = " + value + ";";
    }

    private String pause() {
        return switch (isInTry ? Place.FUNCTION : place) {
            case GENERATOR -> "::scrub(); yield " + (readable.isEmpty() ? "null" : any(readable)) + ";";
            case THREAD -> "::scrub(); ::pool[0] = ::suspend(null);";
            default -> "::global = " + value() + ";";
        };
    }

    private String loop(String head, String... variables) {
        boolean outer = isInLoop;
        isInLoop = true;
        String text = head + block(variables);
        isInLoop = outer;
        return text;
    }

    private String attempt() {
        boolean outer = isInTry;
        isInTry = true;
        String body = block();
        isInTry = outer;
        String caught = name();
        return "try %s catch (%s) { if (::type(%2$s) == \"string\") %2$s = null; %s }"
                .formatted(body, caught, block(caught));
    }

    private String jump() {
        if (isInTry && place != Place.CALLBACK) {
            return "throw " + value() + ";";
        }
        return isInLoop && !isInTry ? (random.nextBoolean() ? "break;" : "continue;") : result();
    }

    private String callingBack() {
        String array = "::list(" + known() + ")";
        String two = ", " + name();
        return switch (isV3 ? random.nextInt(7) : 0) {
            case 0 ->
                "::first.call(::getroottable(), %s, %s.call(::getroottable(), %s))"
                        .formatted(value(), "(" + function(Place.CALLBACK, 3) + ")", value());
            case 1 -> "::watch(%s.map(%s))".formatted(array, function(Place.CALLBACK, 3));
            case 2 -> "%s.apply(%s)".formatted(array, function(Place.CALLBACK, 3));
            case 3 -> "::watch(%s.filter(%s))".formatted(array, function(Place.CALLBACK, 3, name(), two));
            case 4 -> "%s.reduce(%s)".formatted(array, function(Place.CALLBACK, 3, name(), two));
            case 5 -> "::watch(::sorted(%s, %s))".formatted(array, function(Place.CALLBACK, 2, name(), two));
            default -> "::watch({a = %s}.map(%s))".formatted(value(), function(Place.CALLBACK, 3, name(), two));
        };
    }

    /** A value that exists already. */
    private String known() {
        return switch (random.nextInt(6)) {
            case 0, 1, 2 -> readable.isEmpty() ? "::global" : any(readable);
            case 3, 4 -> "::pool[" + random.nextInt(6) + "]";
            default -> "::get(%s, %d)".formatted(known(), random.nextInt(99));
        };
    }

    private String value() {
        return nested(() -> switch (random.nextInt(depth > 4 ? 8 : 26)) {
            case 0 -> "null";
            case 1, 2, 3, 4 -> known();
            case 5 -> "::watch({a = 1, b = null})";
            case 6 -> "::watch([])";
            case 7 -> "::weak(" + known() + ")";
            case 8, 9 -> "::watch({a = %s, b = %s})".formatted(value(), value());
            case 10, 11 -> "::watch([%s, %s])".formatted(value(), value());
            case 12 -> "::watch(::Node(%s))".formatted(value());
            case 13 -> "::watch(::Pair(%s, %s))".formatted(value(), value());
            case 14 -> "::watch(class { f = ::list(%s); static s = ::list(%s) })".formatted(value(), value());
            case 15 -> "::watch(%s)".formatted(function(Place.FUNCTION, 3));
            case 16 -> "::watch(%s)".formatted(function(Place.FUNCTION, 2, name(), ", " + name() + " = " + known()));
            case 17 -> "::watch(::start(%s, %s))".formatted(function(Place.GENERATOR, 4), value());
            case 18 -> "::watch(::newthread(::watch(%s)))".formatted(function(Place.THREAD, 5));
            case 19 -> "::bind(::watch(%s), %s)".formatted(function(Place.FUNCTION, 2), known());
            case 20 -> "::copy(%s)".formatted(known());
            case 21 -> "(%s ? %s : %s)".formatted(known(), value(), value());
            case 22 -> "(%s %s %s)".formatted(value(), random.nextBoolean() ? "||" : "&&", value());
            case 23 -> "::last(%s, %s, %s, %s, %s)".formatted(value(), known(), known(), known(), value());
            case 24 -> "::watch(::Node(%s)).get()".formatted(value());
            default ->
                "::first(%s, %s)"
                        .formatted(value(), place == Place.CALLBACK ? "::glance()" : "::use(" + known() + ", null)");
        });
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String name() {
        return "v" + names++;
    }
}
