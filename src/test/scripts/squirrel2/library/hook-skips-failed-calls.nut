// The debug hook hears of no return from a call that an error ends.
events <- ""
function hook(type, source, line, name) { ::events += type.tochar() + ":" + name + " " }
function fails() { throw "no" }
function catches() { try { fails() } catch (e) {} }
setdebughook(hook)
catches()
setdebughook(null)
print(events + "\n")
