// Members that are added, replaced or read through reflection.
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

run(@"local C = class { a = 1; static s = 2; function f() {} }, r = []; foreach (k, v in C) r.append(k); r.sort(); return r");
run(@"local C = class { a = 1 }; return C.getattributes(""b"")");
run(@"local C = class </ x = 1 /> { </ y = 2 /> a = 1 }; return [C.setattributes(null, 5), C.getattributes(null), C.setattributes(""a"", 6), C.getattributes(""a"")]");
run(@"local C = class </ x = 1 /> { </ y = 2 /> a = 1 }, D = class extends C {}; return [D.getattributes(null), D.getattributes(""a"")]");
run(@"local C = class { </ y = 2 /> a = 1 }, D = class extends C { a = 2 }; return D.getattributes(""a"")");
run(@"local C = class { </ y = 2 /> function _add(o) {} }; return C.getattributes(""_add"")");
run(@"local C = class {}; return typeof C.newmember(""a"", 1)");
run(@"local C = class {}; return typeof C.rawnewmember(""a"", 1, {z = 1}, true)");
run(@"local C = class {}; C.newmember(""a"", 1, {z = 1}, 1); return [C.getattributes(""a""), C().a]");
run(@"local C = class {}; C.newmember(null, 1)");
run(@"local C = class {}; C(); C.newmember(""a"", 1)");
run(@"local C = class { a = 1 }; C(); C.newmember(""a"", 2, null, true); return C().a");
run(@"local C = class { a = 1 }; C(); C.a <- function() {}; return typeof C().a");
run(@"local C = class { function f() {} }; C.f <- 1; local c = C(); c.f = 2; return c.f");
run(@"local C = class { function f() { return 1 } }, c = C(); C.f <- function() { return 2 }; C.g <- function() { return 3 }; return c.f() + c.g()");
run(@"local C = class { [1] = ""one""; [2.5] = ""f"" }; return C()[1] + C[2.5]");
run(@"local C = class { _add = 5 }; return C()._add");
run(@"local C = class { a = 1 }; return C().rawset(""b"", 1)");
run(@"local C = class { a = 1; function f() {} }; return C().rawset(""f"", 1)");
run(@"local C = class { a = 1 }; return [C().rawset(""a"", 2).a, C().rawin(""a""), C.rawget(""a"")]");
run(@"local C = class { constructor() { throw ""ran"" } }; return typeof C.instance()");
run(@"local C = class {}; C.instance(); C.x <- 1");
run(@"local C = class { constructor() { return 5 } }; return typeof C()");
run(@"local C = class {}; delete C.x");
run(@"local C = class { a = 1 }; delete C().a");
run(@"local C = class {}; C().x <- 1");
run(@"local C = class {}; return clone C");
run(@"local C = class {}; foreach (x in C()) {}");
run(@"return class extends 1 {}");
run(@"return 1 instanceof 2");
run(@"local A = class { function f() { return 1 } }, B = class extends A { function f() { return base.f() + 1 } }, C = class extends B {}; return C().f()");
run(@"local A = class { x = 1 }, B = class extends A { function f() { return base.x } }; return B().f()");
run(@"local A = class { function f() { return 1 } }, B = class extends A {}; B.g <- function() { return base.f() }; return B().g()");
run(@"local A = class { function f() { return 1 } }, B = class extends A { function g() { return base.f() } }; return B.g.bindenv({})()");
run(@"local A = class { static function make() { return this() } }; return typeof A.make()");
run(@"local A = class { function _inherited(a) { this.tag <- a } }, B = class extends A </ v = 1 /> {}; return B.tag");
run(@"local log = [], A = class { function _newmember(k, v, a, s) { log.append([k, typeof v, a, s]) } }, B = class extends A { x = 1; static y = 2; function z() {} }; return [log, ""x"" in B]");
run(@"local t = {}, C = class { w = t.weakref() }; return [typeof C.w, typeof C().w]");
run(@"local t = {}, C = class { static w = t.weakref() }; return [typeof C.w, typeof C().w]");
