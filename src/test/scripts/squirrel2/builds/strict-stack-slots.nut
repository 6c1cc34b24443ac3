// option: syntax=strict
// A function has 256 stack slots, for its locals and for the values that wait for an operator.
function compiles(text) {
    try { compilestring(text) } catch (e) { return false }
    return true
}
// The most that fit, where the pattern has "head", then "each" so many times, then "tail".
function most(head, each, tail) {
    local low = 0, high = 300
    while (high - low > 1) {
        local count = (low + high) / 2, text = head
        for (local i = 0; i < count; i++) text += each
        if (compiles(text + tail)) {
            low = count
        } else {
            high = count
        }
    }
    print(head + each + "..." + tail + ": " + low + "\n")
}
most("", "local a;", "")
most("", "{ local a }", "")
most("", "if (1) local a\n", "")
most("", "try local a catch (e) { }\n", "")
most("function f(a", ", a", ") { }")
most("function f(a", ", a", ") { local b }")
most("function f(a = 1", ", a = 1", ") { }")
most("f(1", ", 1", ")")
most("local a; a(a", ", a", ")")
most("return [", "f(1), ", "]")
most("return 1", " + 1", "")
most("return a", " || a", "")
most("return ", "a ? 1 : ", "2")
most("local n; function f() { ", "n += 1;", "}")
foreach (last in ["a + a", "a.b", "b.c.d", "::b", "E.A", "a[a] = a", "b[1] = 2", "a = a", "a++", "a += a", "-a", "1 + 2 * 3", "a && a",
        "x = { k = [1] }", "class B extends C { </ n = 1 /> k = 2 }", "function g::h() { }", "foreach (v in a) { }",
        "foreach (v in [1]) b", "switch (a) { case a: }", "try { } catch (e) { b }"]) {
    most("enum E { A }\n", "local a;", last)
}
