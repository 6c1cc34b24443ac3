// Metamethods that fail or return something unusual.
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

run(@"local t = {}.setdelegate({_get = @(k) k + ""!""}); return [t.a, t.len, t[1]]");
run(@"local t = {}.setdelegate({}.setdelegate({_get = function(k) { throw ""inner"" }})); return t.a");
run(@"local t = {}.setdelegate({}.setdelegate({_set = function(k, v) { throw ""inner"" }})); t.a = 1");
run(@"local t = {}.setdelegate({_get = 5}); return t.a");
run(@"local t = {}.setdelegate({_add = class { constructor(o) {} }}); return typeof (t + 1)");
run(@"local t = {}.setdelegate({_call = function(self, ...) { return [typeof self, vargv] }}); return t(1, 2)");
run(@"local t = {}.setdelegate({_call = function(self) { return 1 }}); return [1].map(t)");
run(@"local t = {}.setdelegate({_typeof = @() 5}); return [typeof t, type(t)]");
run(@"local t = {}.setdelegate({_tostring = function() { throw ""no"" }}); return """" + t");
run(@"local t = {}.setdelegate({_cmp = @(o) 0.5}); return t < {}");
run(@"local t = {}.setdelegate({_cmp = @(o) -7}); return [t <=> {}, t <=> t, t < null]");
run(@"local t = {}.setdelegate({_cmp = @(o) 0}); return t < 1");
run(@"local t = {}.setdelegate({_add = @(o) ""add""}); return [t + 1, t++, t]");
run(@"local t = {}.setdelegate({_sub = @(o) 1}); return 1 - t");
run(@"local t = {}.setdelegate({_modulo = @(o) o, _div = @(o) o}); return [t % 0, t / 0]");
run(@"local t = {}.setdelegate({_newslot = function(k, v) { rawset(k, v * 2) }}); return [t.a <- 1, t.a, t.a <- 1, t.a]");
run(@"local t = {a = 1}.setdelegate({_delslot = @(k) ""kept""}); return [delete t.a, t.a]");
run(@"local t = {}.setdelegate({_set = @(k, v) ""ignored""}); return t.a = 1");
run(@"local log = [], t = {}.setdelegate({_get = function(k) { log.append(""get""); return 1 }, _set = function(k, v) { log.append(v) }}); t.a += 2; t.a++; --t.a; return log");
run(@"local d = {a = 1}, t = {}.setdelegate(d); t.a += 1; return [d.a, t.len()]");
run(@"local C = class { function _nexti(p) { return p == null ? ""a"" : null } function _get(k) { throw ""bad"" } }; foreach (v in C()) {}");
run(@"local C = class { function _nexti(p) { throw ""bad"" } }; foreach (v in C()) {}");
run(@"local C = class { function _get(k) { return this[k] } }; return C().x");
run(@"local C = class { function _get(k) { throw null } function f() { return PI } }; return C().f()");
run(@"local C = class { function _get(k) { return k } function f() { return PI } }; return C().f()");
run(@"local C = class { function _cloned(o) { throw ""no"" } }; return clone C()");
run(@"local C = class { function _tostring() { return ""C"" } }; return [C() + """", C().tostring(), format(""%s"", """" + C())]");
run(@"local C = class { function _unm() { yield 1 } }; return typeof -C()");
run(@"return clone 1");
run(@"return clone ""s""");
run(@"return -""s""");
run(@"return ~1.5");
run(@"return null.x");
run(@"return null()");
run(@"return 1 < ""a""");
run(@"return true < 1");
run(@"return [] < {}");
run(@"return true + 1");
run(@"local n = null; n.x = 1");
run(@"local n = 1; n.x <- 1");
run(@"local n = 1; delete n.x");
run(@"foreach (x in 1) {}");
run(@"foreach (x in null) {}");
