// option: lifetimes=exact
// Nothing hidden keeps an object alive.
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

run(@"local t = {}, w = t.weakref(); t = null; return w.ref()");
run(@"local f = function() { local t = {}; return t.weakref() }; return f().ref()");
run(@"local t = {}, w = t.weakref(), a = [t]; t = null; local r = typeof w.ref(); a.pop(); return [r, w.ref()]");
run(@"local t = {}, a = [t.weakref()], r = []; t = null; foreach (v in a) r.append(v); return r");
run(@"local a = [{}], w = a[0].weakref(); foreach (v in a) {} a = null; return w.ref()");
run(@"local f = function() {}, w = f.weakref(); f(); f = null; return w.ref()");
run(@"local g = (function() { local t = {}; yield t.weakref() })(), w = resume g; resume g; return w.ref()");
run(@"local th = newthread(function() { local t = {}; ::suspend(t.weakref()) }), w = th.call(), r = typeof w.ref(); th.wakeup(); return [r, w.ref()]");
run(@"local e = {}, f = (function() { return this }).bindenv(e); e = null; return f()");
run(@"local a = {}, b = {a = a}, w = a.weakref(); a.b <- b; a = b = null; collectgarbage(); return w.ref()");
run(@"local b = blob(1), w = b.weakref(); b.len(); b = null; return w.ref()");
run(@"local t = {}, w = t.weakref(); switch (1) { case 1: local u = t } t = null; return w.ref()");
run(@"local t = {}, w = t.weakref(); while (true) { local u = t; break } t = null; return w.ref()");
run(@"local t = {}, w = t.weakref(), C = class { f = null }, c = C(); c.f = w; t = null; return c.f");
run(@"local t = {}, w = t.weakref(); t = null; return [typeof w, w == null, !w, w.tostring().slice(0, 8)]");
run(@"local d = {}, t = {}.setdelegate(d), w = d.weakref(); d = null; typeof w.ref(); t.setdelegate(null); return w.ref()");
run(@"local k = {}, w = k.weakref(), t = {}; t[k] <- 1; t = clone t; t.x <- 1; t = k = null; return w.ref()");
run(@"return resume (function() { local t = [1], w = t.weakref(); w.ref().len(); t = null; yield w.ref() })()");
run(@"return newthread(function() { local t = [1], w = t.weakref(); if (w.ref().len()) { t = null; return w.ref() } }).call()");
run(@"local f = @(k) 7, t = {}.setdelegate({_get = f.weakref()}); return t.missing");
