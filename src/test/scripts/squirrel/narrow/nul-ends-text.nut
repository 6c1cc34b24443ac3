// option: strings=bytes
// Where the reference hands a string to C, a NUL ends it.
print(lstrip(" a\0b").len() + " " + rstrip("a\0b ").len() + " " + strip(" a\0b").len() + "\n")
foreach (f in [@() {}["a\0b"], @() "a\0b" < 1, @() assert(false, "a\0b")]) {
    try { f() } catch (e) { print(e + " " + e.len() + "\n") }
}
