// A local that is an operand is read only when its operator runs.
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

run(@"local v = 0.5; return (v += v) * (v++)");
run(@"local i = 0; return ++i + ++i");
run(@"local i = 0; return (i = 1) + (i = 2)");
run(@"local i = 0; return i++ + i++");
run(@"local i = 0, a = [0, 0, 0]; a[++i] = ++i; return a");
run(@"local i = 0, a = [0, 0, 0]; a[i++] = i++; return a");
run(@"local i = 0; return [++i, ++i, i]");
run(@"local i = 0, t = {a = i, b = ++i}; return t");
run(@"local a = 1; return a < (a = 5)");
run(@"local a = 1; return a == (a = 5)");
run(@"local a = 1; return (a && a) + (a = 5)");
run(@"local a = 1; return (1 ? a : a) + (a = 5)");
run(@"local a = 1; return -a + (a = 5)");
run(@"local k = ""a"", t = {b = 1}; return k in (k = ""b"", t)");
run(@"local t = {a = 1}, u = {a = 2}; return t[(t = u, ""a"")]");
run(@"local t = {a = 1}, u = {a = 2}; delete t[(t = u, ""a"")]; return u.len()");
run(@"local t = {f = function(x) { return 1 }}, u = {f = function(x) { return 2 }}; return t.f(t = u)");
run(@"local f = function(x) { return ""old"" }; return f(f = function(x) { return ""new"" })");
run(@"local a = 1, f = function() { a = 10; return 1 }; return a + f()");
run(@"local a = 1, f = function() { a = 10; return 1 }; a += f(); return a");
run(@"local a = 1, g = function() { local f = function() { a = 10; return 1 }; return a + f() }; return g()");
run(@"local a = [1, 2, 3], r = []; foreach (v in a) { r.append(v); a = [7, 8, 9] } return r");
run(@"local r = []; foreach (i, v in [1, 2, 3]) { r.append(i); i = 10 } return r");
run(@"local s = 1; switch (s) { case (s = 2, 5): return ""a""; case 2: return ""b""; case 1: return ""c"" }");
run(@"local t = {x = 1}; return t.x + (t.x = 5)");
run(@"local t = {x = 1}; t.x += (t.x = 5); return t.x");
run(@"local a, b; a = b = 3; return [a, b]");
run(@"local t = {}; return t.a <- t.b <- 4");
run(@"local t = {}; return (t.a <- 4) + 1");
run(@"local a = 2; return a -= a *= 3");
