// this is a variable like any other.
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

run(@"local f = function() { this = {x = 3}; x++; y <- 1; return [x, this.y] }; return f()");
run(@"local f = function() { this = {x = 3}; return abs(-1) }; return f()");
run(@"local g = function() { return this }, f = function() { local r = [typeof g()]; this = 5; r.append(g()); this += 1; r.append(this++); r.append(this); return r }; return f()");
run(@"local f = function() { this = {}; function named() {} return this.len() }; return f()");
run(@"local g = (function() { this = 1; yield this; yield ++this })(); return [resume g, resume g]");
