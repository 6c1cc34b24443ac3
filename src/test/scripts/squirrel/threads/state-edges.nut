// Threads in each state, and where suspend may be called.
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

run(@"local t = newthread(function() {}); return t.wakeup()");
run(@"local t = newthread(function() { return ::current.wakeup() }); ::current <- t; return t.call()");
run(@"local t = newthread(function() { return ::current.getstatus() }); ::current <- t; return t.call()");
run(@"local t = newthread(function(a) {}); return t.call()");
run(@"local t = newthread(function() { return suspend(1, 2, 3) }); return [t.call(), t.wakeup(4, 5), t.getstatus()]");
run(@"local t = newthread(function() { return typeof suspend() }); return [typeof t.call(), t.wakeup()]");
run(@"local t = newthread(function() { yield 1 }); return typeof t.call()");
run(@"local t = newthread(function() { throw ""x"" }); try { t.call() } catch (e) { return [e, t.getstatus()] }");
run(@"local t = newthread(function() { try { suspend() } catch (e) { return ""got "" + e } }); t.call(); return t.wakeupthrow(""it"")");
run(@"local t = newthread(function() { suspend() }); t.call(); return [t.wakeupthrow(""it"", false), t.getstatus()]");
run(@"local t = newthread(function() { suspend() }); t.call(); return t.wakeupthrow(""it"")");
run(@"return newthread(function() {}).wakeupthrow(1)");
run(@"local t = newthread(function() { local a = 5; suspend() }); t.call(); return [t.getstackinfos(0).func, t.getstackinfos(1).locals.a, t.getstackinfos(2)]");
run(@"return newthread(function() {}).getstackinfos(0)");
run(@"return newthread(function() { return [1].map(@(v) suspend(v)) }).call()");
run(@"return newthread(function() { return (function() { return suspend(1) }).call(this) }).call()");
run(@"return newthread(function() { return (function(f) { return suspend(1) }).call(this, @() 0) }).call()");
run(@"return newthread(function() { return suspend.call(this, 1) }).call()");
run(@"return newthread(function() { local s = suspend; return s(8) + 1 }).call()");
run(@"local t = newthread(function() { local inner = newthread(function() { suspend(1); return 2 }); suspend(inner.call()); return inner.wakeup() }); return [t.call(), t.wakeup()]");
run(@"local t = newthread(function() { foreach (v in (function() { yield suspend(1); yield 3 })()) suspend(v) }); return [t.call(), t.wakeup(2), t.wakeup(), t.wakeup()]");
run(@"local t = newthread(function() { return class { x = suspend(1); [suspend(2)] = 3 } }); t.call(); t.wakeup(5); local C = t.wakeup(""k""); return C.x + C.k");
run(@"local t = newthread(function() { return (function(a = suspend(1)) { return a })() }); t.call(); return t.wakeup(9)");
run(@"local t = newthread(function() { switch (2) { case suspend(1): return ""a""; case suspend(2): return ""b"" } }); return [t.call(), t.wakeup(1), t.wakeup(2)]");
run(@"local t = newthread(function() { setroottable({}); return 1 }); t.call(); return ""print"" in getroottable()");
run(@"local t = newthread(function() { seterrorhandler(function(e) { ::print(""[in thread]"") }); throw 1 }); try { t.call() } catch (e) {} try { (function() { throw 2 }).call(this) } catch (e) {}");
run(@"local t = newthread(function() { return getstackinfos(2) }); return t.call()");
