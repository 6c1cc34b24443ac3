// Edge cases whose result is not that of Squirrel 3.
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

run(@"return setroottable(1)");
run(@"return setconsttable(null)");
run(@"return compilestring(""return __FILE__"", ""named"")()");
run(@"return compilestring("""").getinfos()");
run(@"return {}.clear.call([1, 2])");
run(@"return (function(a, b = 2) {}).getinfos()");
run(@"return (function(a, ...) {}).getinfos()");
run(@"return [_version_, _intsize_, _floatsize_]");
run(@"local a = [3, 1, 2], seen = []; a.sort(function(l, r) : (seen) { seen.append(l * 10 + r); return l - r }); return seen");
run(@"local a = [2, ""a""]; a.sort(); return a");
run(@"local a = [1]; a[""x""] = 1");
run(@"return ""1"".tointeger(1)");
run(@"return ""1"".tointeger(37)");
run(@"local s = ""abc""; s[0] = 1");
run(@"return format(""%"")");
run(@"return format(""%d"", true)");
run(@"return [split("""", "",""), split("","", "",""), split("",a,,b,"", "",""), split(""a;b,c"", "",;"")]");
run(@"return regexp(""((a)b)(c)"").capture(""abc"")");
run(@"return regexp(""(?:(a)(b))+(c)"").capture(""ababc"")");
run(@"return blob(2)[2]");
run(@"local b = blob(1); b[0] = ""x""");
run(@"local b = blob(1); b.x = 1");
run(@"local C = class { a = 1 }
C(); C.a <- function() {}
return typeof C().a");
run(@"local C = class { function f() { return 1 } }, c = C(); C.f <- function() { return 2 }
C.g <- function() { return 3 }
return c.f() + c.g()");
run(@"local A = class { static function make() { return this() } }
return typeof A.make()");
run(@"local log = [], A = class { function _newmember(k, v, a, s) { log.append([k, typeof v, a, s]) } }, B = class extends A { x = 1; static y = 2; function z() {} }
return [log, ""x"" in B]");
run(@"local C = class { function _nexti(p) { throw ""bad"" } }
foreach (v in C()) {}");
run(@"local C = class { function _get(k) { return this[k] } }
return C().x");
run(@"local C = class { function _cloned(o) { throw ""no"" } }
return clone C()");
run(@"return 1 < ""a""");
run(@"return true < 1");
run(@"return [] < {}");
run(@"local n = null; n.x = 1");
run(@"local t = newthread(function() { seterrorhandler(function(e) { ::print(""[in thread]"") }); throw 1 }); try { t.call() } catch (e) {} try { (function() { throw 2 }).call(this) } catch (e) {}");
run(@"local g; g = (function() { yield resume g })(); return resume g");
run(@"local g; g = (function() { yield g.getstatus() })(); return resume g");
run(@"local g; g = (function() { foreach (x in g) {} yield 1 })(); return resume g");
run(@"local f = function() { return 7 }, g = (function() { yield 1; return f() })(); resume g; return [resume g, g.getstatus()]");
run(@"return -5 .tostring()");
run(@"return ~5 .tostring()");
run(@"return __LINE__ + __FILE__");
run(@"local a = 1, f = function(p) { local q = a; return [getstackinfos(1).locals.keys().sort()] }
return f(0)");
run(@"foreach (v in [1]) return [getstackinfos(1).locals.keys().sort()]");
run(@"local log = []; function hooked() { return 1 } setdebughook(function(e, s, l, f) { log.append(e.tochar() + f) }); hooked(); setdebughook(null); return log");
run(@"local log = []; function tail(n) { if (n) return tail(n - 1) } setdebughook(function(e, s, l, f) { log.append(e.tochar()) }); tail(2); setdebughook(null); return log");
run(@"local log = []; function fails() { throw 1 } setdebughook(function(e, s, l, f) { log.append(e.tochar()) }); try { fails() } catch (e) {} setdebughook(null); return log");
run(@"local log = []; function gen() { yield 1 } setdebughook(function(e, s, l, f) { log.append(e.tochar()) }); local g = gen(); resume g; resume g; setdebughook(null); return log");
run(@"local log = []; enabledebuginfo(true); local f = compilestring(""local a = 1\nif (a) {\na++\n}\nreturn a""); enabledebuginfo(false); setdebughook(function(e, s, l, f) { log.append(e.tochar() + l) }); f(); setdebughook(null); return log");
run(@"local f = function(a, ...) { local r = getstackinfos(1).locals; return [r.len(), ""vargv"" in r] }
return f(1, 2)");
run(@"local a = 1, f = function() : (a) { return [getstackinfos(1).locals.a] }
return f()");
run(@"::seen <- []; seterrorhandler(function(e) { ::seen.append(e) }); try { (function(f) { throw 1 }).call(this, function() {}) } catch (e) {} seterrorhandler(null); return seen");
run(@"function rec(n, f) { return n ? 1 + rec.call(this, n - 1, f) : 0 } return rec(500, function() {})");
run(@"try { throw 1 } catch (e) { local f = function() { return e }
e = 2; return f() }");
run(@"local v = 0.5; return (v += v) * (v++)");
run(@"local i = 0; return ++i + ++i");
run(@"local i = 0, a = [0, 0, 0]; a[++i] = ++i; return a");
run(@"local a = 1, f = function() { a = 10; return 1 }
return a + f()");
run(@"local a = 1, f = function() { a = 10; return 1 }
a += f(); return a");
run(@"local a = 1, g = function() { local f = function() { a = 10; return 1 }
return a + f() }
return g()");
run(@"local g = function() { return this }, f = function() { local r = [typeof g()]; this = 5; r.append(g()); this += 1; r.append(this++); r.append(this); return r }
return f()");
run(@"local C = class { function _get(k) { return 1 } }, c = C(); return c.x += 1");
run(@"local C = class { function _get(k) { return 1 } }, c = C(); return c.x++");
run(@"local C = class { function f() {} static s = 1 }, c = C(); return c.s += 1");
run(@"local C = class { x = 1 }
return C.x += 1");
run(@"local C = class { x = 1; function f() { return ++x } }
return C.f()");
run(@"local t = delegate { _get = function(k) { return 1 }, _set = function(k, v) { throw ""no"" } } : {}
return t.x += 1");
run(@"local t = delegate { _get = function(k) { return k } } : {}
return [t.len, t.x]");
run(@"local t = delegate { x = 1 } : {}
t.x <- 2; return [t.x, t.len()]");
run(@"local t = delegate { _newslot = function(k, v) {} } : {}
return t.x <- 2");
run(@"delegate { inherited = 5 } : getroottable(); local C = class { function f() { return inherited } }
local r = [inherited, ::inherited]; try { r.append(C().f()) } catch (e) { r.append(e) } delegate null : getroottable(); return r");
run(@"delegate { _get = function(k) { if (k == ""magic"") return 1; throw null } } : getroottable(); local r = [magic, typeof print, ""magic"" in getroottable()]; delegate null : getroottable(); return r");
run(@"::hits <- []; delegate { _newslot = function(k, v) { ::hits.append(k); rawset(k, v) } } : getroottable(); function fresh1() {} ::fresh2 <- 1; ::hits <- ::hits; delegate null : getroottable(); return hits");
run(@"local C = class { function _cmp(o) { throw ""no"" } }
local a = [C(), C()]; a.sort(); return a.len()");
run(@"local A = class { function who() { return this } }
return typeof A.who()");
run(@"local A = class { static n = 1; function f() { return n } }
return A.f()");
run(@"local A = class { function f() { return parent } }, B = class extends A {}
return B.parent == A");
run(@"local f = function(...) { return vargc }
return f(1, 2)");
run(@"local f = function(...) { yield vargv[0]; yield vargc }, g = f(5); return [resume g, resume g]");
run(@"local f = function(...) { local g = function() { return vargc }
return g() }
return f(1)");
run(@"local x = 1, f = function() : (x) { x += 5; return x }
return [f(), x]");
run(@"local x = 1, f = function() : (x) { return function() : (x) { return x } }
x = 2; return f()()");
run(@"local f = function() : (nowhere) {}");
run(@"return 1 == 1 < 2");
run(@"return ""\x0041"".len()");
