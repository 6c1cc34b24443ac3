// option: syntax=strict
// option: version=3.0
// Which of these Squirrel 3.0 compiles.
function compiles(text) {
    try { compilestring(text) } catch (e) { return false }
    return true
}
foreach (text in [
    "if (a) f() else g()", "if (a) f(); else g()", "if (a) { }; else g()", "if (a) x = {}\n; else g()", "if (a) f();; else g()",
    "if (a) { } f()", "if (a) f(); g()", "if (a) f();; g()", "{ if (a) f(); g() }", "{ if (a) { } else { } g() }",
    "{ if (a) f(); else if (b) g(); h() }", "{ if (a) f(); else if (b) g();; h() }", "{ if (a) if (b) f(); g() }",
    "; f()", "function f() { }; g()", "function f() { }\n; g()", "const A = 1; f()", "{ const A = 1; f() }",
    "if (a) return else f()", "do return while (a)", "try yield catch (e) f()", "f(function() return)", "do return\nwhile (a)",
    "f(function() : (a) { })", "x = delegate a : b", "f()\n{ local a }", "f()\n{ a = 1 }", "f() { a = 1 }",
    "#!/bin/sq\nf()", "x.parent()", "x.parent\n++y", "return ::parent",
]) print((compiles(text) ? "compiles: " : "refused:  ") + text + "\n")
