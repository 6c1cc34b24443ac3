// Array methods at their bounds, and under callbacks that change the array.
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

run(@"return [1, 2, 3].slice()");
run(@"return [1, 2, 3].slice(3)");
run(@"return [1, 2, 3].slice(4)");
run(@"return [1, 2, 3].slice(-4)");
run(@"return [1, 2, 3].slice(1.9, 2.9)");
run(@"return [1, 2, 3].slice(0, 1, ""extra"")");
run(@"local a = [1]; a.insert(-1, 0); return a");
run(@"local a = [1]; a.insert(1.5, 0); return a");
run(@"return [1].remove(-1)");
run(@"return [].pop()");
run(@"return [].top()");
run(@"local a = [1, 2]; a.resize(3.7, ""x""); return a");
run(@"local a = [1, 2]; a.extend(a); return a");
run(@"local a = [1, 2, 3]; return a.map(function(v) { a.clear(); return v })");
run(@"local a = [1, 2, 3]; return a.apply(function(v) { a.append(v); return -v })");
run(@"local a = [1, 2, 3]; return a.filter(function(i, v) { a.pop(); return true })");
run(@"local a = [1, 2, 3]; return a.reduce(function(s, v) { a.clear(); return s + v })");
run(@"return [1, 2].map(@(v, i, a) a.len() + i)");
run(@"return [1, 2].map(function(...) { return vargv })");
run(@"return [1, 2].map(function(v, ...) { return vargv })");
run(@"return [1, 2].map(function(v, i = 7) { return i })");
run(@"return [1.5, -2].map(fabs)");
run(@"return [1, 2].map(array)");
run(@"return [1, 2].map(function(v) { return this.len() })");
run(@"return [].reduce(@(a, b) a)");
run(@"return [].reduce(@(a, b) a, 5)");
run(@"return [7].reduce(@() 0)");
run(@"return [1, 2.0, ""2""].find(2)");
run(@"return [null].find(null)");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { throw 5 }); return a");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { throw ""why"" }); return a");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { return null }); return a");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { return 0.5 }); return a");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { return -1 }); return a");
run(@"local a = [3, 1, 2, 5, 4]; a.sort(function(l, r) { return 1 }); return a");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { a.pop(); return 0 }); return a");
run(@"local a = [3, 1, 2], seen = []; a.sort(function(l, r) { seen.append(l * 10 + r); return l - r }); return seen");
run(@"local a = [3, 1, 2]; a.sort(function(l, r) { return r - l }, 1); return a");
run(@"local a = [1]; a.sort(function() { throw 1 }); return a");
run(@"local a = [2, null, 1.5, 1]; a.sort(); return a");
run(@"local a = [2, ""a""]; a.sort(); return a");
run(@"local a = [true, false, true]; a.sort(); return a");
run(@"local a = [1, 1.0, 2, 2.0, 1, 1.0, 0]; a.sort(); return a");
run(@"local t = {}, a = [t.weakref()]; return [typeof a[0], typeof a.slice(0)[0], typeof (clone a).top(), typeof a.slice(0).top(), typeof a.remove(0)]");
run(@"local a = [1]; a[""x""] = 1");
run(@"local a = [1]; a[1] = 1");
run(@"local a = [1]; a[0] <- 1");
run(@"local a = [1]; delete a[0]");
run(@"return [1][-0.5]");
run(@"return [1][true]");
run(@"return [1][null]");
