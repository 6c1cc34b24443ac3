// format, split and escape with unusual input.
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

run(@"return format(""%"")");
run(@"return format(""%"", 1)");
run(@"return format(""%5%"", 1)");
run(@"return format(""%100d"", 1)");
run(@"return format(""%.100f"", 1)");
run(@"return format(""%ld"", 1)");
run(@"return format(""%*d"", 1, 2)");
run(@"return format(""%F"", 1.0)");
run(@"return format(""%d %x"", 2.9, 255.0)");
run(@"return format(""%d"", true)");
run(@"return format(""%f"", true)");
run(@"return format(""%s"", 1)");
run(@"return format(""%d"", ""1"")");
run(@"return format(""%.s|%.2s|%5.1s|%-5s|%05s"", ""abc"", ""abc"", ""abc"", ""abc"", ""abc"")");
run(@"return format(""%c%3c%-3c|"", 65, 66, 67)");
run(@"return format(""%.f %.0e %#.0e %+g % g %G"", 2.5, 15.0, 15.0, 1, 1, 1e-10)");
run(@"return format(""%#o %#x %#X %+u %+.3d %-+5d| %00005d"", 8, 255, 255, 1, 5, 5, -5)");
run(@"return format(""%x %u %o"", -1, -1, -1)");
run(@"return format(""100%% %d"", 1, ""extra"")");
run(@"return format(""%--------------------------d"", 1)");
run(@"return [strip(""""), strip("" \t\r\n\v\f x \t""), lstrip(""  ""), rstrip("" x "")]");
run(@"return [split("""", "",""), split("","", "",""), split("",a,,b,"", "",""), split(""a;b,c"", "",;"")]");
run(@"return split("",a,,b,"", "","", true)");
run(@"return split(""a"", """")");
run(@"return split(""a"", "","", 1)");
run(@"return [escape(""a\""b'c\\""), escape(""\0""), escape(""\n\x7f""), escape("""")]");
run(@"return [startswith("""", """"), endswith(""a"", ""ba""), endswith(""ab"", ""b"")]");
run(@"return printf(""%d-"", 5)");
