// option: target=portal2
// Plain squirrel2 does not copy these, but a game has them.
print("a" + null + "\n")
print("[" + rstrip("   ") + "]\n")
print(regexp("a.*").match("a") + " " + regexp("a.").search("a").end + "\n")
// An integer equals a float by value, although two floats are compared by their bits.
local zero = -0.0
print((zero == 0) + " " + (0 == zero) + " " + (zero == 0.0) + "\n")
try { (function(...) { print(vargv[sqrt(-1)]) })(1) } catch (e) { print(e + "\n") }
