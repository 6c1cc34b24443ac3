// What the reference miscompiles, or crashes on. The expected output is what the language means, not what it prints.
local function say(label, v) { ::print(label + " => " + v + "\n") }

local flag = true, one = 1, two = 2
say("a comparison before a conditional", (one <=> two) * (flag ? 10 : 20))
say("a call before the last comma", (function(x) { return (::abs(5), x) })(1))
local first = 1, second = first
say("a local copied in its own declaration", first + second)
local lowest = 1 << 63
say("the lowest integer divided by -1", lowest / -1)
try { one % 0 } catch (e) { say("modulo by zero", e) }

local kept = []
for (local i = 0; i < 2; i++) { local own = i; { kept.append(@() own); continue } }
try { local own = 2; kept.append(@() own); throw "out" } catch (e) {}
local reusesTheRegister = 9
say("captures left by continue and throw", "" + kept[0]() + kept[1]() + kept[2]())

local total = 0
foreach (v in (function() { try { yield 1; yield 2 } catch (e) {} })()) total += v
say("foreach over a yield inside try", total)

local deep = { _add = function(n) { return n == 0 ? 0 : 1 + (this + (n - 1)) } }
say("metamethods in a thread", newthread(@() {}.setdelegate(deep) + 20).call())
say("map with a generator", resume [7].map(function(v) { yield v })[0])
say("call on a built-in with a function", type.call(this, @() 0))
