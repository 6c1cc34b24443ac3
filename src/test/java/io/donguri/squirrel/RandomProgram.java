package io.donguri.squirrel;

import io.donguri.squirrel.value.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes a random Squirrel program that ends soon and prints the same on any correct implementation.
 *
 * <p>It expands the templates of {@link ProgramTemplates}. Every variable keeps one type, named by a letter, which keeps
 * addresses, table order and the reference's defects out of the output. Errors are welcome: they are caught and printed.
 */
public final class RandomProgram {
    private static final String VARIABLE_TYPES = "iiiifsspatoc";
    private static final int STATEMENT_DEPTH = 3;
    private static final int EXPRESSION_DEPTH = 3;

    private record Variable(String name, char type, boolean assignable) {}

    /** What the statements at some point may do. */
    private record Place(boolean inFunction, boolean inLoop, boolean inGenerator, boolean inThread) {}

    private final Random random;
    private final Dialect dialect;
    private final StringBuilder out = new StringBuilder();
    private List<Variable> visible = new ArrayList<>();
    private Place place = new Place(false, false, false, false);
    private int names;
    private int statementDepth;
    private int expressionDepth;

    private RandomProgram(long seed, Dialect dialect) {
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.dialect = dialect;
    }

    public static String generate(long seed, Dialect dialect) {
        return new RandomProgram(seed, dialect).program();
    }

    private String program() {
        out.append(ProgramTemplates.prelude(dialect));
        for (char type : "iifspat".toCharArray()) {
            String name = "v" + names++;
            out.append("local ").append(name).append(" = ");
            expand(pick(ProgramTemplates.leaves(type, dialect)));
            out.append(";\n");
            visible.add(new Variable(name, type, true));
        }
        for (int i = 0; i < 8; i++) {
            expand("try $B catch (e) { ::say(e); }\n");
        }
        visible.forEach(variable -> out.append("::say(").append(variable.name).append(");\n"));
        return out.append("::say([::gi, ::gs, ::ga, ::gt]);\n").toString();
    }

    /** In a template, {@code $x} is a part to generate and {@code #x} is something assignable of type x. */
    private void expand(String template) {
        String unique = "u" + names++;
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (c == '$') {
                part(template.charAt(++i), unique);
            } else if (c == '#') {
                target(template.charAt(++i));
            } else {
                out.append(c);
            }
        }
    }

    private void part(char kind, String unique) {
        boolean thread = place.inThread;
        switch (kind) {
            case 'U' -> out.append(unique);
            case 'n' -> out.append(random.nextInt(5));
            case 'B' -> block(place, "", "");
            case 'L' -> loopBody();
            case 'K' -> loopBody(new Variable(unique, 'i', false));
            case 'F' -> function("x", "return $i;", new Place(true, false, false, thread));
            case 'D' -> function("x, y = $i", "return $i + y;", new Place(true, false, false, thread));
            case 'G' -> function("x", "yield $i; return $i;", new Place(true, false, true, thread));
            case 'T' -> function("x", "return ::suspend($i) + $i;", new Place(true, false, false, true));
            default -> expression(kind);
        }
    }

    private void loopBody(Variable... counters) {
        int outer = visible.size();
        visible.addAll(List.of(counters));
        block(new Place(place.inFunction, true, place.inGenerator, place.inThread), "::tick();", "");
        visible.subList(outer, visible.size()).clear();
    }

    private void function(String parameters, String ending, Place inside) {
        List<Variable> outer = visible;
        expand("(" + parameters + ")");
        visible = new ArrayList<>(outer);
        visible.removeIf(variable -> variable.name.equals("x"));
        if (dialect == Dialect.V2) {
            visible.removeIf(variable -> random.nextBoolean());
            visible.replaceAll(variable -> new Variable(variable.name, variable.type, false));
            List<String> free = visible.stream().map(Variable::name).toList();
            out.append(" : (").append(String.join(", ", free)).append(")");
        }
        visible.add(new Variable("x", 'i', true));
        // The reference cannot grow a thread's stack inside a metamethod, so it is grown first.
        block(inside, inside.inThread ? "::tick(); ::deep(1200, ::small);" : "::tick();", ending);
        visible = outer;
    }

    private void block(Place inside, String opening, String ending) {
        Place outerPlace = place;
        int outerVariables = visible.size();
        place = inside;
        statementDepth++;
        out.append(" { ").append(opening).append('\n');
        int count = statementDepth > STATEMENT_DEPTH ? 0 : 1 + random.nextInt(5 - statementDepth);
        for (int i = 0; i < count; i++) {
            statement();
            out.append('\n');
        }
        expand(ending + " }");
        statementDepth--;
        place = outerPlace;
        visible.subList(outerVariables, visible.size()).clear();
    }

    private void statement() {
        int choice = random.nextInt(20);
        if (choice < 3) {
            char type = VARIABLE_TYPES.charAt(random.nextInt(VARIABLE_TYPES.length()));
            String name = "v" + names++;
            expand("local " + name + " = $" + type + ";");
            visible.add(new Variable(name, type, type != 'c')); // no recursion through assigned functions
        } else if (choice < 5 && place.inLoop) {
            expand(random.nextBoolean() ? "if ($b) break;" : "if ($b) continue;");
        } else if (choice == 5 && place.inFunction) {
            expand("if ($b) return $i;");
        } else if (choice < 10 && place.inGenerator) {
            expand("yield $i;");
        } else {
            expand(pick(ProgramTemplates.statements(dialect)));
        }
    }

    private void expression(char type) {
        boolean leaf = expressionDepth >= EXPRESSION_DEPTH || random.nextInt(3) == 0;
        List<String> variables = variables(type, false);
        expressionDepth++;
        if (leaf && !variables.isEmpty() && random.nextInt(3) > 0) {
            out.append(pick(variables));
        } else if (leaf) {
            expand(pick(ProgramTemplates.leaves(type, dialect)));
        } else if (type == 'i' && place.inThread && random.nextInt(4) == 0) {
            expand("::suspend($i)");
        } else {
            expand(pick(ProgramTemplates.expressions(type, dialect)));
        }
        expressionDepth--;
    }

    private void target(char type) {
        List<String> variables = variables(type, true);
        if (variables.isEmpty() || random.nextInt(3) == 0) {
            expressionDepth++;
            expand(pick(ProgramTemplates.targets(type, dialect)));
            expressionDepth--;
        } else {
            out.append(pick(variables));
        }
    }

    private List<String> variables(char type, boolean toAssign) {
        return visible.stream()
                .filter(variable -> variable.type == type && (variable.assignable || !toAssign))
                .map(Variable::name)
                .toList();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
