// Class members, metamethods and precedence where Squirrel 2.2 may differ.
function show(v) {
    local kind = ::type(v), parts = [], text = "";
    if (kind == "string") return "\"" + v + "\"";
    if (kind == "float") return v + "f";
    if (kind == "integer" || kind == "bool") return v.tostring();
    if (kind != "array" && kind != "table") return kind;
    foreach (k, x in v) parts.append((kind == "table" ? k + "=" : "") + ::show(x));
    if (kind == "table") parts.sort();
    foreach (i, part in parts) text += (i ? ", " : "") + part;
    return kind == "array" ? "[" + text + "]" : "{" + text + "}";
}
function run(source) {
    local chunk;
    ::print(source + "\n    => ");
    try { chunk = ::compilestring(source); } catch (e) { return ::print("does not compile\n"); }
    try { ::print(::show(chunk()) + "\n"); } catch (e) { ::print("throws " + ::show(e) + "\n"); }
}
seterrorhandler(null);

run(@"local C = class { function _get(k) { return 1 } }, c = C(); return c.x += 1");
run(@"local C = class { function _get(k) { return 1 } }, c = C(); return c.x++");
run(@"local C = class { function f() {} static s = 1 }, c = C(); return c.s += 1");
run(@"local C = class { x = 1 }; return C.x += 1");
run(@"local C = class { x = 1; function f() { return ++x } }; return C.f()");
run(@"local C = class { function _call(self, ...) { return this } }; return typeof C()(1, 2, 3, 4, 5, 6)");
run(@"local C = class { function _cmp(o) { throw ""no"" } }; local a = [C(), C()]; a.sort(); return a.len()");
run(@"local C = class { function _typeof() { return ""T"" } }; return C() + 1");
run(@"local C = class { function _tostring() { return 5 } }; return ("""" + C()).slice(0, 12)");
run(@"local C = class { function _delslot(k) { return k } function _newslot(k, v) { return 1 } }; return [delete C().a, C().b <- 2]");
run(@"local A = class { function _add(o) { return ""A"" } }, B = class extends A {}; A._add <- function(o) { return ""late"" }; return [B() + 1, A() + 1]");
run(@"local A = class { function who() { return this } }; return typeof A.who()");
run(@"local A = class { static n = 1; function f() { return n } }; return A.f()");
run(@"local A = class { static n = 1 }; A.n <- 2; local a = A(); a.n = 3; return [a.n, A.n]");
run(@"local A = class { function f() { return parent } }, B = class extends A {}; return B.parent == A");
run(@"local A = class { x = [] }, a = A(), b = clone a; b.x.append(1); return [a.x, b instanceof A]");
run(@"local t = { function f() { return this.tostring == null } }; return t.f()");
run(@"local C = class { function f() { return tostring().len() > 0 && getclass() != null && typeof weakref() } }; return C().f()");
run(@"local C = class { constructor() { ::print(""c"") } }; C.constructor <- function() { ::print(""d"") }; C(); return 1");
run(@"local C = class { function constructor() { ::print(""c"") } }; C(); return ""constructor"" in C");
run(@"local C = class { a = 1; a = 2; function a() {} }; return typeof C().a");
run(@"local C = class { static a = 1; a = 2 }, c = C(); c.a = 3; return [c.a, C.a]");
run(@"local A = class { a = 1 }, B = class extends A { static a = 2 }, b = B(); b.a = 3; return [b.a, B.a]");
run(@"local f = function(...) { return vargc }; return f(1, 2)");
run(@"local f = function(...) { return vargv[1] }; return f(1, 2)");
run(@"local f = function(...) { yield vargv[0]; yield vargc }, g = f(5); return [resume g, resume g]");
run(@"local f = function(...) { local g = function() { return vargc }; return g() }; return f(1)");
run(@"return 1 && 2 in [1, 2, 3]");
run(@"return 0 || ""a"" in {a = 1} && 5");
run(@"return ""a"" in {a = 1} && ""b"" in {b = 1}");
run(@"return 0 && ""a"" in {a = 1}");
run(@"return 1 < 2 == true");
run(@"return 1 == 1 < 2");
run(@"return !""a"" in {}");
run(@"return typeof 1 == ""integer""");
run(@"return -2 * -3 % 4 << 1");
run(@"return ""a"" + 1 + 2 + 1.5 + true");
run(@"return ""\x0041"".len()");
run(@"return 1.e2 + 1e-1 + 1E+1");
run(@"local a = [1]; return a[0]++ + a[0]");
run(@"local i = 0; for (;;) { switch (i++) { case 0: continue; case 1: break; default: return i } }");
