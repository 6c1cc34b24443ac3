// What scripts see of the stack, the root table and the constants.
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

run(@"local a = 1; { local b = 2 } local c = 3; return getstackinfos(1).locals.keys().sort()");
run(@"local a = 1, f = function(p) { local q = a; return [getstackinfos(1).locals.keys().sort()] }; return f(0)");
run(@"local f = function() { return [getstackinfos(2).func, getstackinfos(2).src] }; return [1].map(@(v) [f()])");
run(@"return [1].map(function(v) { return [getstackinfos(2).func, getstackinfos(2).line] })");
run(@"local C = class { constructor() { ::seen <- getstackinfos(1).func } }; C(); return seen");
run(@"local t = { function m() { return [getstackinfos(1).func] }, n = function() { return [getstackinfos(1).func] } }; return [t.m(), t.n()]");
run(@"local log = []; function hooked() { return 1 } setdebughook(function(e, s, l, f) { log.append(e.tochar() + f) }); hooked(); setdebughook(null); return log");
run(@"local log = []; function tail(n) { if (n) return tail(n - 1) } setdebughook(function(e, s, l, f) { log.append(e.tochar()) }); tail(2); setdebughook(null); return log");
run(@"local log = []; function fails() { throw 1 } setdebughook(function(e, s, l, f) { log.append(e.tochar()) }); try { fails() } catch (e) {} setdebughook(null); return log");
run(@"local log = []; function gen() { yield 1 } setdebughook(function(e, s, l, f) { log.append(e.tochar()) }); local g = gen(); resume g; resume g; setdebughook(null); return log");
run(@"local log = []; enabledebuginfo(true); local f = compilestring(""local a = 1\nif (a) {\na++\n}\nreturn a""); enabledebuginfo(false); setdebughook(function(e, s, l, f) { log.append(e.tochar() + l) }); f(); setdebughook(null); return log");
run(@"local f = function() { return ::only }; f.setroot(::keep <- {only = 1}); return [f(), f.getroot().only]");
run(@"local f = function() { return only }; f.setroot(::keep <- {only = 2}); return f()");
run(@"local old = setroottable({x = 1}), f = function() { return ::x }, now = getroottable(); setroottable(old); return f()");
run(@"local old = setconsttable({Q = 3}), f = compilestring(""return Q""); setconsttable(old); return f()");
run(@"getconsttable().LIST <- [1]; return compilestring(""LIST.append(2); return LIST"")()");
run(@"seterrorhandler(function(e) { ::print(""["" + getstackinfos(2).locals.mark + ""]"") }); try { (function() { local mark = ""here""; throw 1 }).call(this) } catch (e) {} seterrorhandler(null)");
run(@"seterrorhandler(function(e) { throw ""again"" }); try { (function() { throw ""first"" }).call(this) } catch (e) { seterrorhandler(null); return e }");
run(@"local a = 1; a += (a = 5); return a");
run(@"local a = 1; a = a++ + ++a; return a");
run(@"local a = [1, 2], i = 0; a[i] = i = 1; return a");
run(@"local a = [1, 2], i = 0; a[i++] += 10; return [a, i]");
run(@"local t = {v = 1}, u = t; t.v = (t = {v = 2}).v + 1; return [t, u]");
run(@"local f = @(x) ""old""; return f(f = @(x) ""new"")");
run(@"local fs = []; foreach (v in [1, 2]) fs.append(@() v); return typeof fs[0]()");
run(@"local x = 1, f = function(a = x) { return a }; x = 2; return f()");
run(@"local f = function(a = []) { return a.append(1).len() }; f(); return f()");
run(@"local f = function(a, b = 1) {}; f()");
run(@"local f = function(a, ...) {}; f()");
run(@"local f = function[1]() {}");
run(@"local env = [4], f = @[env]() this[0]; return f()");
