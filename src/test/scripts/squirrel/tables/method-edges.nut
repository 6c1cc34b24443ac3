// Table methods with unusual keys, and on the root table.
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

run(@"return {}.rawget(1)");
run(@"return {}.rawget(null)");
run(@"return {}.rawset(null, 1)");
run(@"return {}.rawdelete(""x"")");
run(@"return {}.rawin(null)");
run(@"return {a = 1}.setdelegate({b = 2}).rawin(""b"")");
run(@"local t = {}; t.setdelegate(t)");
run(@"local a = {}, b = {}.setdelegate(a); a.setdelegate(b)");
run(@"return {}.setdelegate(1)");
run(@"return {}.setdelegate({x = 1}).clear().x");
run(@"return (clone {}.setdelegate({x = 1})).x");
run(@"return {a = 1}.setdelegate({x = 1}).filter(@(k, v) true).getdelegate()");
run(@"return {a = 1}.map(@(k, v) [k, v, this.len()])");
run(@"return {a = 1}.map(@(v) v)");
run(@"local t = {}; t[null] <- 1");
run(@"local t = {}; t[1] <- ""i""; t[1.0] <- ""f""; t[true] <- ""b""; t[""1""] <- ""s""; return t.len()");
run(@"local t = {}; t[0.0] <- 1; t[-0.0] <- 1; return t.len()");
run(@"local t = {a = 1, b = 2, c = 3}; foreach (k, v in t) delete t[k]; return t.len()");
run(@"local t = {}; return delete t.x");
run(@"local t = {len = 5}; return t.len");
run(@"local t = {}; t.len = 5");
run(@"return {}[1.23456789012345678]");
run(@"return {}[[]]");
run(@"return {}[""0123456789012345678901234567890123456789012345678901234567890""]");
run(@"return {a = 1, a = 2}.a");
run(@"return {[null] = 1}");
run(@"return getroottable().rawin(""print"") && ""blob"" in getroottable()");
run(@"return getroottable().rawget(""PI"")");
run(@"return getroottable().len() > 50");
run(@"local r = clone getroottable(); return r.abs(-1)");
run(@"local t = {}.setdelegate(getroottable()); return t.abs(-2)");
run(@"return getroottable().keys().find(""sqrt"") != null");
run(@"return getroottable().filter(@(k, v) k == ""PI"")");
