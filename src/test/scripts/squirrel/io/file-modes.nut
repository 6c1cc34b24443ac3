// The modes of fopen, and what dofile does.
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

run(@"local f = file(""m.tmp"", ""w+""); f.writen(1, 'i'); f.seek(0); return [f.readn('i'), f.eos(), f.len()]");
run(@"local f = file(""m.tmp"", ""w""); f.writen(1, 'b'); f.seek(0); return f.readn('b')");
run(@"local f = file(""m.tmp"", ""w""); return [f.seek(4), f.tell(), f.len(), f.eos(), f.writen(1, 'b'), f.len(), f.seek(-9, 'c')]");
run(@"local f = file(""m.tmp"", ""w""); f.writen(1, 'w'); f.close(); f = file(""m.tmp"", ""a""); return [f.tell(), f.seek(0), f.writen(2, 'b'), f.tell()]");
run(@"local f = file(""m.tmp"", ""w""); f.writen(7, 'w'); f.close(); f = file(""m.tmp"", ""a+""); return [f.tell(), f.readn('b')]");
run(@"local f = file(""m.tmp"", ""w""); f.close(); f = file(""m.tmp"", ""r""); return f.writeblob(blob(1))");
run(@"local f = file(""m.tmp"", ""w""); f.close(); return file(""m.tmp"", ""wx"")");
run(@"return file(""m.tmp"", ""q"")");
run(@"return file("""", ""r"")");
run(@"return file(""no/such/dir"", ""w"")");
run(@"local f = file(""m.tmp"", ""w""); f.writeblob(blob(10000)); f.close(); f = file(""m.tmp"", ""rb""); f.readn('b'); return [f.readblob(5000).len(), f.tell(), f.readblob(9000).len(), f.eos()]");
run(@"local f = file(""m.tmp"", ""w""); foreach (c in ""return getstackinfos(2).func"") f.writen(c, 'b'); f.close(); return dofile(""m.tmp"")");
run(@"local f = file(""m.tmp"", ""w""); foreach (c in ""const FROM_FILE = 3"") f.writen(c, 'b'); f.close(); loadfile(""m.tmp""); return getconsttable().FROM_FILE");
run(@"local f = file(""m.tmp"", ""w""); foreach (c in ""1 + 1"") f.writen(c, 'b'); f.close(); return [dofile(""m.tmp""), compilestring(""2"")()]");
