// Blobs and streams at their bounds.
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

run(@"return blob(-1)");
run(@"return blob(1, 2).len()");
run(@"return blob(""x"")");
run(@"return blob(2)[2]");
run(@"return blob(2).x");
run(@"return blob(2)[1.5]");
run(@"local b = blob(1); b[0] = 257.5; return b[0]");
run(@"local b = blob(1); b[0] = ""x""");
run(@"local b = blob(1); b.x = 1");
run(@"return 0 in blob(1)");
run(@"return blob(2).readblob(0)");
run(@"return blob(2).readn('x')");
run(@"return blob(2).writen(1, 'x')");
run(@"local b = blob(2); try { b.readn('i') } catch (e) {} return b.tell()");
run(@"local b = blob(2); return [b.seek(3), b.seek(-1), b.seek(1, 'c'), b.seek(-3, 'e'), b.tell()]");
run(@"return blob(2).seek(0, 'x')");
run(@"local b = blob(); b.writen(-1.5, 'c'); b.writen(-2, 's'); b.writen(3, 'f'); b.seek(0); return [b.readn('b'), b.readn('w'), b.readn('f')]");
run(@"return blob().writeblob(regexp(""a""))");
run(@"return blob().writeblob(blob(3), 1)");
run(@"local b = blob(4); b[3] = 9; b.resize(2); b.seek(2); b.writen(0, 'b'); return b.len()");
run(@"local b = blob(2); b.seek(1); local c = clone b; c[0] = 1; return [c.tell(), b[0]]");
run(@"return stream().len()");
run(@"return blob.instance().len()");
run(@"return blob.instance().swap2()");
run(@"return clone stream()");
run(@"return blob().len.call(regexp(""a""))");
run(@"local B = class extends blob { tag = 1; function twice() { return len() * 2 } }; return [B(2).twice(), typeof B(1), B(1).readblob(1) instanceof B]");
run(@"return [blob.getbase() == stream, file.getbase() == stream]");
run(@"return [swap2(0x8001), swap2(0x180), swap4(0x80), swap4(-1) == 0xffffffff, castf2i(1) >> 52, casti2f(0x3ff << 52), swapfloat(1.0)]");
run(@"return [typeof stdout, stdout instanceof file, stdout.close(), stdout.flush()]");
run(@"foreach (c in ""hi"") stdout.writen(c, 'b'); stdout.flush()");
