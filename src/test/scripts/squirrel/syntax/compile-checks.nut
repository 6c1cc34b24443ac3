// What the compiler refuses after parsing, and odd forms that it takes.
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

run(@"break");
run(@"continue");
run(@"switch (1) { case 1: continue }");
run(@"while (0) { local f = function() { break } }");
run(@"1 = 2");
run(@"local a; (a) = 2");
run(@"local a; a <- 2");
run(@"local a; delete a");
run(@"delete 1");
run(@"local a; a + 1 = 2");
run(@"local a; -a = 2");
run(@"f()++");
run(@"++1");
run(@"local a = 1; a++ ++");
run(@"local a; class a {}");
run(@"class 1 {}");
run(@"class f() {}");
run(@"const K1 = 1; K1 = 2");
run(@"const K2 = 1; K2++");
run(@"enum E1 { a }; return E1");
run(@"enum E2 { a }; return E2.b");
run(@"enum E3 { a }; return E3[""a""]");
run(@"enum E4 { a, b = -2.5, c = ""s"", d }; return [E4.a, E4.b, E4.c, E4.d, E4.c.len()]");
run(@"const K3 = 5; local K3 = 6; return K3");
run(@"const K4 = 5; return {K4 = 1}.K4 + K4");
run(@"const K5 = 5; return ::K5");
run(@"base = 1");
run(@"base.x = 1");
run(@"this = 5; return this");
run(@"local f = function() { this = {x = 3}; return x }; return f()");
run(@"this <- 1");
run(@"rawcall(print)");
run(@"return rawcall(function(a) { return this + a }, 1, 2)");
run(@"return 0x");
run(@"return 019");
run(@"return 0x12345678901234567");
run(@"return 1e");
run(@"return ''");
run(@"return 'ab'");
run(@"return ""\q""");
run(@"return ""\x""");
run(@"return ['\'', '""', '\\', '\x41', '\0']");
run(@"return 1..tostring()");
run(@"return [1 -2, 3 (4)]");
run(@"return -5 .tostring()");
run(@"return ~5 .tostring()");
run(@"return - -5");
run(@"return -'a'");
run(@"return !1 in {}");
run(@"local a = 1; return a---1");
run(@"local a = 1, b = 2; return a<-b");
run(@"return 1 ? 2 : 3, 4");
run(@"function f(a, a) { return a } return f(1, 2)");
run(@"local f = function(a,) { return a }; return f(1)");
run(@"local constructor = 4; return constructor");
run(@"switch (1) { default: case 1: }");
run(@"switch (1) {} return 1");
run(@"try return 1 catch (e) return 2");
run(@"try throw 1 catch (e) return 2");
run(@"local i = 0; do i++ while (i < 3); return i");
run(@"for (local function f() {};;) return 1");
run(@"if (0) local a = 1; else local b = 2; return b");
run(@"local r = []; foreach (i, i in [5]) r.append(i); return r");
run(@"::ns <- {inner = {}}; function ns::inner::f() { return 1 } class ns.inner.C {} class ::ns[""D""] {} return ns.inner.len() + ns.len()");
run(@"return __LINE__ + __FILE__");
