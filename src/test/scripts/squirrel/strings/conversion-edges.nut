// Reading numbers from strings, and string methods at their bounds.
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

run(@"return [""0x1F"".tointeger(16), ""0x1F"".tointeger(), ""0x"".tointeger(16), ""017"".tointeger(0), ""0x1f"".tointeger(0), ""z"".tointeger(36)]");
run(@"return ""1e2"".tointeger(13) + "" "" + ""1e2"".tointeger(14)");
run(@"return ""1.9"".tointeger(16)");
run(@"return ""12 eggs"".tointeger()");
run(@"return ""-"".tointeger()");
run(@"return ""."".tofloat()");
run(@"return ["".5"".tofloat(), ""5."".tofloat(), ""+1.5e1x"".tofloat(), ""1.e"".tofloat(), ""\t\n 2"".tofloat()]");
run(@"return [""0x1.8p1"".tofloat(), ""inf."".tofloat(), ""-Infinity."".tofloat(), ""1.0e999"".tofloat()]");
run(@"return ""inf"".tofloat()");
run(@"return [""99999999999999999999"".tointeger(), ""-9223372036854775808"".tointeger(), ""99999999999999999999"".tofloat()]");
run(@"return ""- 1"".tointeger()");
run(@"return """".tofloat()");
run(@"return [""abc"".find(""""), ""abc"".find("""", 3), """".find(""""), ""abc"".find(""c"", -1), ""abc"".find(""c"", 1.5)]");
run(@"return ""abc"".slice(2, 1)");
run(@"return ""abc"".toupper(1) + ""abc"".toupper(-1) + ""abc"".toupper(0, 0)");
run(@"return ""abc"".toupper(4)");
run(@"return [(65.9).tochar(), true.tochar().len(), (0).tochar().len()]");
run(@"return (1).tointeger(2)");
run(@"return ""abc""[3]");
run(@"return ""abc""[-4]");
run(@"return ""abc""[""x""]");
run(@"local s = ""abc""; s[0] = 1");
run(@"local s = """"; for (local i = 0; i < 300; i++) s += ""x""; local t = {}; t[s] <- 1; return [s.len(), t[s + """"], s == s.slice(0), typeof s, s[299], format(""%s"", s).len(), [s].len(), s < s + ""y"", s in t]");
run(@"local s = """"; for (local i = 0; i < 300; i++) s += ""x""; switch (s) { case s.slice(0): return [[s + ""y""].find(s + ""y""), {}.rawset(s + ""y"", 1).rawin(s + ""y"")] }");
