// In 2.2 an operation may stand left of an assignment. If it ends in a variable, nothing is stored.
function run(source) {
    local script
    try { script = compilestring("local a = 7, no = false, t = { k = 1 }\n" + source) }
    catch (e) { print(source + " => does not compile\n"); return }
    try { print(source + " => " + script() + "\n") }
    catch (e) { print(source + " => throws\n") }
}
const K = 3
enum E { A, B }
g <- 2
calls <- ""
function note(x) { ::calls += x; return x }

run("return (!no && a = 0) ? \"taken\" : a")
run("return (no && a = 5) + \" \" + a")
run("return (no || a = 3) + \" \" + a + \" \" + no")
run("return (1 + a = 5) + \" \" + a")
run("return (a == a = t.k) + \" \" + a")
run("return (-a = 5) + \" \" + a")
run("return (typeof !a = 5) + \" \" + a")
run("return (1 + -a = 5) + \" \" + a")
run("return (a++ = 5) + \" \" + a")
run("return (1 + a-- = 5) + \" \" + a")
run("return (no ? 1 : 2 + a = 5) + \" \" + a")
run("return (1 + a = 2 + a = 9) + \" \" + a")
run("return (1 + a = a = 9) + \" \" + a")
run("return 1 && this = 5")
run("note(1) + a = note(2); return calls")
run("return null + a = 1")
run("return (function() : (a) { local b = 1; return a + b = 4 })()")

// A compound assignment applies its operator to the result.
run("return (1 + a += 5) + \" \" + a")
run("return (1 + a -= 5) + \" \" + a")
run("return (1 + a *= a = 2) + \" \" + a")
run("return (-a /= 2) + \" \" + a")
run("return (a++ %= 4) + \" \" + a")
run("return no && a += 1")
run("return K += 1")
run("return 1 + K *= 2")
run("return E.B -= 5")
run("return (function() : (a) { return 1 + a += 4 })()")

// One that ends in a slot compiles, and fails when it runs.
run("return no ? (no && t.k = 0) : t.k")
run("no && t.k = 0")
run("a && t[\"k\"] = 0")
run("1 + g = 0")
run("1 + ::g <- 0")
run("1 + t.k += 1")
run("!t.k = 0")
run("-g = 0")

run("1 + a <- 5")
run("a + 1 = 5")
run("a + (a) = 5")
run("a + note(a) = 5")
run("a + ++a = 5")
run("a + delete t.k = 5")
run("a + t.parent = 5")
run("a + K = 5")
run("K = 5")
run("a + E.A = 5")
run("function f() : (a) { 1 + a = 4 }")
run("function f(...) { 1 + vargv[0] = 4 }")
