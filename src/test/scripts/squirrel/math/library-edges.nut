// The sequence of rand, and special values of the math functions.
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

run(@"srand(42); return [rand(), rand(), rand()]");
run(@"srand(0); local a = rand(); srand(1); return a == rand()");
run(@"srand(-7); return rand()");
run(@"return [abs(-2.7), abs(-2147483648), floor(-0.5), ceil(-0.5), floor(3)]");
run(@"return [pow(2, 0.5), pow(0, 0), pow(-8, 3), pow(1, 1e308 * 10), pow(-1, 1e308 * 10), atan2(0, -1), log(0), exp(710)]");
run(@"return sqrt(true)");
run(@"return rand(1)");
run(@"return [7 % -3, -7 % 3, 7.5 % -2, -7 / 2, 1 / 0.0]");
run(@"return date(86399.9, 'u')");
run(@"return date(0x7fffffffffffffff, 'u')");
run(@"return date(-86400 * 366, 'u')");
