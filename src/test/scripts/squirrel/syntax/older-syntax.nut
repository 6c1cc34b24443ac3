// Syntax that the reference of 3.2 refuses, and that this engine takes as earlier versions did.
local function say(v) { ::print(v + "\n") }

local step = 1, total = 10
local add = function(x) : (step) { return x + step + total }
step = 100; total = 20
say("a listed name is copied, any other captured: " + add(1))

local defaults = { color = "brown" }
local nut = delegate defaults : { size = 2 }
say("delegate expression: " + nut.color + " " + ("color" in nut))
local delegate = 5
say("delegate as a name: " + (true ? delegate -1 : 0))

if (step == 1) say("then") else say("else on the same line")
if (step == 1) { say("then") }; else say("else after a block and a semicolon")

say("a call")
{
    local inner = "a block on the next line"
    say(inner)
}
local made = (@() { size = 0 })()
{
    size = 3
}
say("an initializer on the next line: " + made.size)
