package io.donguri.tjs2;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a TJS2 program from a seed. The program ends, and what it prints depends only on the language: it never shows
 * an object's address or an error's words, and it keeps every object that has a finalizer alive.
 *
 * <p>Names have fixed roles. {@code a}, {@code b} and {@code c} are members or globals with plain values, {@code p} is a
 * property, and {@code o}, {@code d} and {@code r} are an instance, a dictionary and an array. A function calls only
 * functions of lower rank.
 */
final class RandomProgram {
    private static final String PRELUDE = """
            function show(v) {
                var t = typeof v;
                if (t == "Octet") return t + v.length;
                if (t != "Object") return t + ":" + v;
                return v === null ? "null" : t;
            }
            function say(all*) {
                var line = "";
                for (var i = 0; i < all.count; i++) line += show(&all[i]) + " ";
                global.Debug.message(line);
                return all[0];
            }
            var a = 1, b = "2", c, hidden = 3, ending, kept = [], r = [1, 2.5, "x"], d = %[a: 4, b: "k"], o = %[];
            property p { getter { return global.say(global.hidden); } setter(v) { global.hidden = global.say(v); } }
            """;
    private static final String[] LITERALS = {
        "0",
        "1",
        "2",
        "3",
        "7",
        "-1",
        "255",
        "0x10",
        "017",
        "0b101",
        "4294967296",
        "9223372036854775807",
        "0.0",
        "0.5",
        "1.5",
        "-2.25",
        "1e3",
        "1e20",
        "0x1.8p1",
        "NaN",
        "Infinity",
        "true",
        "false",
        "void",
        "''",
        "'a'",
        "\"abc\"",
        "'12'",
        "'0.5'",
        "'-3'",
        "'0x1f'",
        "' 4'",
        "'010'",
        "'1e2x'",
        "'true'",
        "'\\x41\\n'",
        "'あ'"
    };
    private static final String[] BINARY = {
        "+", "+", "-", "*", "/", "<<", ">>", ">>>", "&", "|", "^", "&&", "||", "==", "!=", "===", "!==", "<", ">", "<=",
        ">="
    };
    private static final String[] ASSIGNMENTS = {
        "=", "=", "=", "=", "+=", "+=", "-=", "*=", "/=", "\\=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=", "&&=",
        "||="
    };
    private static final String[] PREFIXES = {"!", "~", "-", "+", "#", "$", "typeof", "int", "real", "string", "(int)"};
    private static final int RANKS = 3;
    private static final int CLASSES = 3;

    private final Random random;
    private final List<String> locals = new ArrayList<>();
    private int rank;
    private int names;
    private int loops;
    private boolean inFunction;
    private boolean hasSuper;

    private RandomProgram(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static String of(long seed) {
        return new RandomProgram(seed).program();
    }

    private String program() {
        StringBuilder text = new StringBuilder(PRELUDE);
        for (rank = 0; rank < RANKS; rank++) {
            text.append("function f").append(rank).append(function()).append('\n');
        }
        for (int i = 0; i < CLASSES; i++) {
            text.append(type(i));
        }
        rank = RANKS;
        text.append("try { o = new K2(1); } catch { say('no instance'); }\n{\n");
        for (int i = 0; i < 24; i++) {
            text.append(random.nextInt(4) == 0 ? declaration() : guarded(statement(3)))
                    .append('\n');
        }
        return text.append("}\n")
                .append(guarded("say(a, b, c, hidden, d.a, d.b, d.c, r.count, r*);"))
                .toString();
    }

    private String type(int number) {
        String bases = number == 0
                ? ""
                : number == 1 ? pick("", " extends global.K0") : pick(" extends K1", " extends global.K0, global.K1");
        StringBuilder text = new StringBuilder("class K" + number + bases + " {\n");
        rank = 0;
        for (String member : List.of("a", "b", "c")) {
            text.append(pick("", "var " + member + ";\n", "var " + member + " = " + value(1) + ";\n"));
        }
        hasSuper = !bases.isEmpty() && !bases.contains(",");
        for (rank = 0; rank < RANKS; rank++) {
            text.append(random.nextInt(3) == 0 ? "" : "function f" + rank + function() + "\n");
        }
        hasSuper = false;
        text.append(pick(
                "",
                "property p { getter { return a; } setter(v) { a = v; } }\n",
                "property p { getter { return 5; } }\n"));
        text.append(pick("", "", "function finalize() { if (global.ending) global.say('finalize'); }\n"));
        text.append(
                "function missing(set, name, value) { if (name == 'c') global.say(set, *value); if (!set) *value = 8; return name == 'c'; }\n");
        String handler = pick("", "", "", "Scripts.setCallMissing(this);");
        return text.append("function K" + number + "(x) { kept.add(this); this.b = x; " + handler + " }\n}\n")
                .toString();
    }

    private String function() {
        List<String> outer = List.copyOf(locals);
        boolean wasInFunction = inFunction;
        int outerLoops = loops;
        locals.clear();
        inFunction = true;
        loops = 0;
        List<String> parameters = new ArrayList<>();
        for (int i = random.nextInt(6); i > 0; i--) {
            String name = "v" + names++;
            parameters.add(name + (random.nextInt(4) == 0 ? " = " + value(1) : ""));
            locals.add(name);
        }
        if (random.nextInt(5) == 0) {
            parameters.add("*");
        }
        String text = "(" + String.join(", ", parameters) + ") { " + statement(1) + " return " + value(2) + "; }";
        locals.clear();
        locals.addAll(outer);
        inFunction = wasInFunction;
        loops = outerLoops;
        return text;
    }

    private String declaration() {
        String name = "v" + names++;
        String text = "var " + name + pick("", " = " + pick(LITERALS)) + ";";
        locals.add(name);
        return text;
    }

    private String block(int depth) {
        int scope = locals.size();
        StringBuilder text = new StringBuilder("{ ");
        for (int i = random.nextInt(3); i >= 0; i--) {
            text.append(random.nextInt(4) == 0 ? declaration() : statement(depth - 1))
                    .append(' ');
        }
        locals.subList(scope, locals.size()).clear();
        return text.append('}').toString();
    }

    private static String guarded(String statement) {
        return "try { " + statement + " } catch (e) { global.say('caught', e); }";
    }

    private String statement(int depth) {
        return switch (random.nextInt(depth <= 0 ? 8 : 17)) {
            case 0, 1, 2 -> "global.say(" + value(3) + ", " + value(2) + ");";
            case 3, 4 -> assignment(2) + ";";
            case 5 -> pick(place(1) + " <-> " + place(1), place(1) + "++", value(1) + " if " + value(2)) + ";";
            case 6 -> loops > 0 ? "if (" + value(1) + ") " + pick("break;", "continue;") : value(2) + ";";
            case 7 -> objectStatement();
            case 8, 9 -> "if (" + value(2) + ") " + block(depth) + pick("", " else " + statement(depth - 1));
            case 10, 11 -> loop(depth);
            case 12 ->
                "switch (" + value(1) + ") { " + pick("", statement(0)) + section(depth) + section(depth)
                        + section(depth) + "}";
            case 13 -> "with (" + object() + ") " + block(depth);
            case 14 -> guarded(block(depth));
            case 15 -> "if (" + value(1) + ") " + (inFunction ? pick("return ", "throw ") : "throw ") + value(1) + ";";
            default -> block(depth);
        };
    }

    private String objectStatement() {
        String type = "global.K" + random.nextInt(CLASSES);
        return switch (random.nextInt(rank < RANKS ? 4 : 10)) {
            case 0 -> "global.say(delete " + object() + "." + pick("a", "b", "c") + ");";
            case 1 -> "global.say(delete global.r[" + value(0) + " % 4]);";
            case 2 -> "&" + pick("global.d.c", "global.r[1]", "global.o.a") + " = " + pick("&global.p", value(1)) + ";";
            case 3 -> "global.r.push(" + value(1) + ");";
            case 4, 5 -> "o = new " + type + "(" + value(1) + ");";
            case 6 -> "ending = true; say(invalidate o, isvalid o); ending = false; o = new " + type + "();";
            case 7 -> "(" + type + " incontextof " + pick("o", "d") + ")();";
            case 8 -> type + "." + pick("a", "b", "c") + " " + pick("=", "=", "+=") + " " + value(1) + ";";
            default ->
                "d = %[a: " + value(1) + ", " + pick("b:", "'c' =>", "'k' + " + value(0) + ",") + value(1) + "];";
        };
    }

    private String loop(int depth) {
        String counter = "i" + names++;
        loops++;
        String body = block(depth);
        loops--;
        return pick(
                "for (var %1$s = 0; %1$s < 3; %1$s++) ".formatted(counter) + body,
                "{ var %1$s = 2; while (%1$s--) ".formatted(counter) + body + " }",
                "{ var " + counter + " = 0; do " + body + " while (++" + counter + " < 2); }");
    }

    private String section(int depth) {
        return pick("default", "case " + value(0), "case " + value(1)) + ": " + block(depth) + pick(" ", " break; ");
    }

    private String object() {
        return pick("global.o", "global.d", "o", "d", "this", "global", "global.K" + random.nextInt(CLASSES));
    }

    private String place(int depth) {
        if (!locals.isEmpty() && random.nextBoolean()) {
            return locals.get(locals.size() - 1 - random.nextInt(Math.min(2, locals.size())));
        }
        String member = pick("a", "a", "b", "b", "c", "p");
        return switch (random.nextInt(depth <= 0 ? 4 : 9)) {
            case 0, 1 -> member;
            case 2 -> object() + "." + member;
            case 3 -> "." + member;
            case 4, 5 -> "global.r[" + value(depth - 1) + " % 5]";
            case 6 -> object() + "['" + member + "']";
            case 7 -> "(" + value(depth - 1) + " ? " + place(0) + " : " + place(0) + ")";
            default -> pick("global.d['k' + " + value(0) + "]", "(*&global.p)", "(" + value(0) + ", " + place(0) + ")");
        };
    }

    /** An expression whose value is no object. It never starts with a sign, so that it can follow any operator. */
    private String value(int depth) {
        int below = depth - 1;
        return switch (random.nextInt(depth <= 0 ? 3 : 18)) {
            case 0 -> "(" + pick(LITERALS) + ")";
            case 1, 2 -> "(" + place(depth) + ")";
            case 3, 4, 5 -> "(" + value(below) + " " + pick(BINARY) + " " + value(below) + ")";
            case 6 ->
                "(" + value(below) + " " + pick(BINARY) + " " + value(below) + " " + pick(BINARY) + " " + value(below)
                        + ")";
            case 7 -> "(" + pick(PREFIXES) + " " + value(below) + ")";
            case 8 -> "(" + value(below) + " ? " + value(below) + " : " + value(below) + ")";
            case 9 -> "(" + assignment(below) + ")";
            case 10 ->
                "(" + pick(place(below) + "++", place(below) + "--", "++" + place(below), "--" + place(below)) + ")";
            case 11, 12 -> call(below);
            case 13 -> "(" + value(below) + pick(" \\ ", " % ") + pick("3", "7", place(0)) + ")";
            case 14 -> "@'<${" + value(below) + "}|&" + value(0) + ";>'";
            case 15 -> text(below);
            case 16 -> "(" + value(below) + ", " + value(below) + ")";
            default -> question(below);
        };
    }

    /** The reference reads freed memory when both sides of a compound assignment are one local; a copy avoids that. */
    private String assignment(int depth) {
        String place = place(depth);
        String operator = pick(ASSIGNMENTS);
        String value = value(depth);
        boolean mayAlias =
                operator.length() > 1 && locals.stream().anyMatch(v -> place.contains(v) && value.contains(v));
        return place + " " + operator + " " + (mayAlias ? "(1 ? " + value + " : 0)" : value);
    }

    private String text(int depth) {
        String text = "('t' + " + value(depth) + ")";
        return text
                + pick(
                        ".length",
                        "[" + value(0) + " % 3].length",
                        ".substr(1, 2)",
                        ".indexOf('1')",
                        ".toUpperCase()",
                        ".reverse()");
    }

    private String question(int depth) {
        return "("
                + pick(
                        object() + pick(" == ", " === ", " != ") + pick(object(), "null", "void"),
                        object() + " instanceof " + pick("'K0'", "'K1'", "'Class'", "'Dictionary'"),
                        value(depth) + " instanceof " + pick("'Number'", "'String'", "'Object'"),
                        "typeof " + object() + "." + pick("a", "c", "f0", "p"),
                        "typeof global.r[" + value(0) + " % 9]",
                        object() + ".f0" + pick(" == ", " === ") + object() + ".f0",
                        "[" + value(depth) + ", , " + value(depth) + "][" + value(0) + " % 4]",
                        "'" + pick("a", "b + 1", "c = 2", "p") + "'!",
                        "global.r.count")
                + ")";
    }

    private String call(int depth) {
        if (rank == 0) {
            return "global.say(" + value(depth) + ")";
        }
        String name = "f" + random.nextInt(rank);
        List<String> arguments = new ArrayList<>();
        for (int i = random.nextInt(7) / 2 + random.nextInt(3); i > 0; i--) {
            arguments.add(random.nextInt(8) > 0 ? value(depth) : pick("", "*", "[1, 'y']*"));
        }
        String callee = switch (random.nextInt(7)) {
            case 0, 1 -> name;
            case 2 -> object() + pick("." + name, "['" + name + "']");
            case 3 -> (hasSuper ? "super." : ".") + name;
            case 4 -> "(global." + name + " incontextof " + pick(object(), "null") + ")";
            case 5 -> "global.o." + name;
            default -> anonymous();
        };
        return callee + "(" + (inFunction && random.nextInt(8) == 0 ? "..." : String.join(", ", arguments)) + ")";
    }

    private String anonymous() {
        boolean hadSuper = hasSuper;
        hasSuper = false;
        rank--;
        String text = "(function" + function() + ")";
        rank++;
        hasSuper = hadSuper;
        return text;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
