// The lines that getstackinfos and the debug hook report.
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

run(@"return compilestring(""local f = function() { return [getstackinfos(2).line] }\nlocal r = [\n1,\nf()\n]\nreturn r"")()");
run(@"return compilestring(""local f = function() { ::l <- getstackinfos(2).line }\nif (0) {}\nelse if (0) {}\nelse if (f()) {}\nreturn l"")()");
run(@"return compilestring(""local f = function() { ::l <- getstackinfos(2).line }\ndo {\nlocal a\n} while (f())\nreturn l"")()");
run(@"return compilestring(""local f = function() { ::l <- getstackinfos(2).line }\nlocal t = {\nfunction g() {\n1\n}\nv = f()\n}\nreturn l"")()");
run(@"return compilestring(""\nlocal f = @()\n[getstackinfos(1).line]\nreturn f()"")()");
run(@"return compilestring(""/*\n*/ local s = @\""\n\""\r\nreturn [getstackinfos(1).line]"")()");
run(@"::log <- []; enabledebuginfo(true); local f = compilestring(""function g(a)\n{\nlocal b = a\nb++\n}\ng(1)\ng(2)\n""); enabledebuginfo(null); setdebughook(function(e, s, l, f) { ::log.append(e.tochar() + l) }); f(); setdebughook(null); return log");
run(@"::log <- []; enabledebuginfo(true); local f = compilestring(""local n = 0\nfor (local i = 0; i < 2; i++) {\nn++\n}\nwhile (n)\nn--\nif (n)\nn = 1\nelse\nn = 2\nreturn n""); enabledebuginfo(null); setdebughook(function(e, s, l, f) { ::log.append(e.tochar() + l) }); f(); setdebughook(null); return log");
run(@"::log <- []; local C = class { constructor() {} function _add(o) { return 1 } }; setdebughook(function(e, s, l, f) { ::log.append(e.tochar() + f) }); C() + 1; [2, 1].sort(function(a, b) { return 0 }); setdebughook(null); return log");
run(@"::n <- 0; local f = function() {}; setdebughook(function(e, s, l, f) { ::n++; ::setdebughook(null) }); f(); f(); setdebughook(null); return n");
run(@"local f = function() { return [getstackinfos(2).func, getstackinfos(3).func] }; return [f.call(this), f.acall([this]), f.pcall(this)]");
run(@"local f = function(a, ...) { local r = getstackinfos(1).locals; return [r.len(), ""vargv"" in r] }; return f(1, 2)");
run(@"local r; try { throw 1 } catch (e) { r = ""e"" in getstackinfos(1).locals } return [r, ""e"" in getstackinfos(1).locals]");
run(@"local f = function() { local x = getstackinfos(1).locals.len(); return x }; return f()");
run(@"local g = function() { local k = 1; yield getstackinfos(1).locals.k }; return resume g()");
