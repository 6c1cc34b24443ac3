// option: target=simutrans
// The game turns call initializers off, so braces after a call are a block or a class body.
function make() { return class { size = 1 } }
make()
{ local size = 2; print(size + "\n") }
class Wide extends make() { size = 3 }
print(Wide().size + "\n")
try { compilestring("make() { size = 4 }") } catch (e) { print("refused\n") }
