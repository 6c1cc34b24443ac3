// Generators in each state.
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

run(@"local g; g = (function() { yield resume g })(); return resume g");
run(@"local g; g = (function() { yield g.getstatus() })(); return resume g");
run(@"return resume 1");
run(@"local g = (function() { yield })(); return [resume g, g.getstatus(), resume g, g.getstatus()]");
run(@"local g = (function() { yield 1; throw ""x"" })(); resume g; try { resume g } catch (e) {} return g.getstatus()");
run(@"local g = (function(...) { yield vargv })(1, 2); return resume g");
run(@"local g = (function() { try { yield 1; throw ""x"" } catch (e) { yield e } })(); return [resume g, resume g]");
run(@"local g = (function() { for (local i = 0; i < 4; i++) yield i })(), r = []; foreach (v in g) { r.append(v); break } foreach (i, v in g) r.append([i, v]); return r");
run(@"local f = function() { return 7 }, g = (function() { yield 1; return f() })(); resume g; return [resume g, g.getstatus()]");
run(@"local g = (function() { yield getstackinfos(2).func })(); return resume g");
run(@"local g = (function() { yield callee() })(); return typeof resume g");
run(@"return typeof compilestring(""yield 1"")()");
run(@"return clone (function() { yield 1 })()");
