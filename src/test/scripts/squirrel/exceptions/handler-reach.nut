// Which errors the error handler sees.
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

run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); try { (function() { (function() { throw 1 }).call(this) }).call(this) } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); try { (function(a) {}).call(this) } catch (e) {} try { abs.call(this, ""x"") } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); try { [2, 1].sort(function(a, b) { throw ""s"" }) } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); local t = newthread(function() { ::suspend(); throw ""t"" }); t.call(); try { t.wakeup() } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); local t = newthread(function(a) {}); try { t.call() } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; local t = newthread(function() { throw ""t"" }); seterrorhandler(function(e) { ::seen.append(e) }); try { t.call() } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); try { (function(f) { throw 1 }).call(this, function() {}) } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); try { (function() { try { throw 1 } catch (e) { throw 2 } }).acall([this]) } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(getstackinfos(2).func + getstackinfos(3).func) }); function a() { b(); } function b() { null.x } try { a.call(this) } catch (e) {} seterrorhandler(null); return seen");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(getstackinfos(2).func + getstackinfos(3).func) }); function a() { b(); } function b() { [].pop() } try { a.call(this) } catch (e) {} seterrorhandler(null); return seen");
run(@"function rec(n, f) { return n ? 1 + rec.call(this, n - 1, f) : 0 } return rec(500, function() {})");
run(@"function rec(n) { return n ? 1 + rec.call(this, n - 1) : 0 } return rec(40)");
run(@"function rec(n) { return n ? 1 + rec.call(this, n - 1) : 0 } return rec(500)");
run(@"local t = {}; try { throw t.weakref() } catch (e) { return typeof e }");
run(@"for (local i = 0; i < 3; i++) { try { try { continue } catch (e) {} } catch (e) {} } try { throw ""a"" } catch (e) { return e }");
run(@"try { throw 1 } catch (e) { local f = function() { return e }; e = 2; return f() }");
