// option: version=3.1
// The language of 3.1, where another release has another.
function attempt(text) {
    local result
    try { result = compilestring(text) } catch (e) { return print(text + ": refused\n") }
    try { result = result() } catch (e) { result = "throws " + e }
    print(text + ": " + result + "\n")
}
foreach (text in [
    "local rawcall = 1; return rawcall",
    "local __LINE__ = 2, __FILE__ = 3; return __LINE__ + __FILE__",
    "return __LINE__",
    "return (function[{ a = 1 }]() { return a })()",
    "local t = { a = 1 }, f = @() t; f() { a = 2 }; return t.a",
    "local t = { a = 1 }, a = 0, f = @() t; f()\n{ a = 2 }\nreturn t.a + \" \" + a",
    "if (1) local leaked = 4\nreturn leaked",
    "const YES = true; return YES",
    "return \"a\" + null",
    "local zero = 0.0; return zero == -zero",
    "return (@(a) a)()",
    "return (@(a, ...) a)()",
    "local f = @() ::where, old = setroottable({ where = \"new\" }); old.where <- \"old\"; local r = f(); old.setroottable(old); return r",
    "local root = getroottable().setdelegate({ inherited = 6 }); return { f = @() inherited }.f()",
]) attempt(text)
