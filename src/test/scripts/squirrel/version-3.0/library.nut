// option: version=3.0
// option: strings=bytes
// The library of 3.0, where another release has another.
function attempt(text) {
    local result
    try { result = compilestring(text) } catch (e) { return print(text + ": refused\n") }
    try { result = result() } catch (e) { result = "throws " + e }
    print(text + ": " + result + "\n")
}
foreach (text in [
    "return [1, 2].map(@(v, i = 9) v + i)[1]",
    "return [1, 2].map(@(v, i) i)",
    "return [1].apply(@(v) v) == null",
    "return [1].reduce(@(a, b) a + b, 1)",
    "[2, 1].sort(@(a, b) a > b)",
    "return format(\"%d\", true)",
    "return format(\"%d\")",
    "return format(\"a\\0%d\", 1).len()",
    "return split(\"a,b\", \"\\0,\").len()",
    "return split(\"a,,b\", \",\", true)",
    "return swap2(0x1280) + \" \" + swap2(0x8012)",
    "return blob(1).getclass()",
    "local t = {}; t.setdelegate(t)",
    "setroottable(1)",
    "assert(false, \"why\")",
    "return (class {}).newmember(\"a\", 1, \"attributes\")",
    "return (class {}).rawnewmember(\"a\", 1) == null",
    "local t = newthread(@() (@(f) suspend(1)).call(this, @() 0)); return t.call()",
    "local r = regexp(\"a\"); r.constructor(\"b\"); return r.match(\"b\")",
    "return regexp(\"a.*\").match(\"a\") + \" \" + regexp(\"a[^,]\").match(\"a\") + \" \" + (regexp(\"a.\").search(\"a\") != null)",
    "return \"ff\".tointeger(16)",
    "return \"ab\".toupper(1)",
    "return \"\\u00411\".len()",
    "return _version_ + \" \" + _versionnumber_",
]) attempt(text)
