// Malformed patterns, and which groups capture.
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

run(@"return regexp(""a**"")");
run(@"return regexp(""a|"")");
run(@"return regexp(""(a"")");
run(@"return regexp(""a)"")");
run(@"return regexp(""(?a)"")");
run(@"return regexp(""[a"")");
run(@"return regexp(""[]"")");
run(@"return regexp(""[z-a]"")");
run(@"return regexp(@""[\w-a]"")");
run(@"return regexp(""[a-]"")");
run(@"return regexp(""a{"")");
run(@"return regexp(""a{1"")");
run(@"return regexp(""a{1,"")");
run(@"return regexp(""a{1234567890}"")");
run(@"return regexp(""a\n"")");
run(@"return regexp(""a\\"")");
run(@"return regexp(@""\m("")");
run(@"return regexp(@""\m(("")");
run(@"return [regexp(""*a"").match(""*a""), regexp(""a??"").match(""a?""), regexp(""a^"").match(""a^""), regexp(""[a-c-]+"").match(""a-""), regexp(""[-a]"").match(""-"")]");
run(@"return [regexp(""a{2,1}"").match(""aa""), regexp(""a{0}b"").match(""b""), regexp(""(a*)*b"").match(""b""), regexp(""(a*){3}b"").match(""b"")]");
run(@"return regexp(""((a)b)(c)"").capture(""abc"")");
run(@"return regexp(""(a)|(b)"").capture(""b"")");
run(@"return regexp(""(a)?(b)"").capture(""xb"")");
run(@"return regexp(""(?:(a)(b))+(c)"").capture(""ababc"")");
run(@"return regexp(@""(\w+)\s*=\s*(\w+)"").capture(""  key = value;"")");
run(@"return regexp(""a*"").search(""bbb"")");
run(@"return regexp(""^b"").search(""ab"", 1)");
run(@"return regexp(""$"").search(""ab"")");
run(@"return regexp(""b"").search(""ab"", 2)");
run(@"return typeof regexp(""a"") + "" "" + type(regexp(""a"")) + "" "" + regexp(""(a)(?:b)"").subexpcount()");
run(@"local r = regexp(""a""); r.constructor(""b"")");
run(@"return regexp(""a"").match.call(blob(), ""a"")");
run(@"local R = class extends regexp { function has(s) { return search(s) != null } }; return R(""b+"").has(""abb"")");
