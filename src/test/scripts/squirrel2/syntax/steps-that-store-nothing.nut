// These compile in 2.2, although only the one in parentheses has anything to change.
const K = 5
enum E { A }
local a = 1
function two() { return 2 }
print(++1 + " " + --two() + " " + K++ + " " + (K += 2) + " " + ++E.A + " " + K + "\n")
print(++(a) + " " + a + "\n")
local free = function() : (a) { return a++ + " " + a }
print(free() + "\n")
print((::parent == null) + "\n")
foreach (text in ["const C = 1\nC = 2", "const C = 1\nC <- 2", "++x.parent"]) {
    try { compilestring(text); print("compiles\n") } catch (e) { print("refused\n") }
}
