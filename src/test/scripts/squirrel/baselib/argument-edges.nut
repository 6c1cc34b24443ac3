// Base functions and function methods, with unusual arguments.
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

run(@"return array(2.9, 1)");
run(@"return array(0, 1, 2, 3)");
run(@"return array(1, 2).len(3)");
run(@"assert(false, 42)");
run(@"assert(0.0, {}.setdelegate({_tostring = @() ""told""}))");
run(@"assert(null, null)");
run(@"return assert("""", 1, 2)");
run(@"return type(1, 2)");
run(@"return dummy(1, 2, 3)");
run(@"return setroottable(1)");
run(@"return setconsttable(null)");
run(@"return seterrorhandler(1)");
run(@"return setdebughook(""x"")");
run(@"return enabledebuginfo(false)");
run(@"return getstackinfos(0).func + getstackinfos(0).src + getstackinfos(0).line");
run(@"return getstackinfos(1.5).func");
run(@"return getstackinfos(99)");
run(@"return callee(1, 2).getinfos().name");
run(@"return compilestring(""return __FILE__"", ""named"")()");
run(@"return compilestring(""return 1"", 2)");
run(@"return compilestring(""return 1\0 junk"")()");
run(@"return compilestring("""").getinfos()");
run(@"return print.getinfos()");
run(@"return [].slice.getinfos()");
run(@"return print.bindenv.getinfos().typecheck");
run(@"return format.getinfos().typecheck");
run(@"return dummy.getinfos()");
run(@"return print.getroot()");
run(@"return print.setroot({})");
run(@"return (function() {}).setroot({}) != null");
run(@"return [].len.call(""abc"")");
run(@"return """".len.call([])");
run(@"return {}.clear.call([1, 2])");
run(@"return {}.clear.call(1)");
run(@"return {}.getdelegate.call([])");
run(@"return {}.setdelegate.call([], {})");
run(@"return [].tostring.call(5)");
run(@"return (1).tointeger.call(true)");
run(@"return (1).tochar.call(""a"")");
run(@"return [].len.bindenv({})()");
run(@"return (function() { return this }).bindenv([])");
run(@"return (function() {}).call()");
run(@"return (function() {}).acall([])");
run(@"return (function(...) { return vargv }).pacall([this, 1, 2])");
run(@"return (function(a, b = 2) {}).getinfos()");
run(@"return (function(a, ...) {}).getinfos()");
run(@"return (@(a) a).getinfos().name");
run(@"return (5).weakref()");
run(@"return typeof ""s"".weakref()");
run(@"return ""s"".weakref().ref()");
run(@"local t = {}; return t.weakref() == t.weakref()");
run(@"local t = {}, w = t.weakref(); return typeof w.weakref().ref()");
run(@"return [_version_, _intsize_, _floatsize_]");
