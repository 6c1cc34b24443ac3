// The data for large-inputs-squirrel.txt.
function doubled(text, times) { for (local i = 0; i < times; i++) text += text; return text }
function flat(text) { return (" " + text).slice(1) }

text <- flat(doubled("x", 21))
low <- flat(text + "a")
high <- flat(text + "b")
twin <- flat(low)
zeros <- flat(doubled("0", 21))
blanks <- flat(doubled(" ", 21))
controls <- flat(doubled("\t", 21))
list <- flat(doubled("a,", 20))
wideClasses <- flat(doubled("[a-\xffff]", 16))
manyFloats <- flat(doubled("%f", 18))
jsonList <- flat("[" + doubled("1000,", 19) + "0]")

numbers <- array(500000, 7)
formatArguments <- array(262146, 0.1); formatArguments[0] = this; formatArguments[1] = manyFloats
lows <- array(200000, low)
mixed <- array(200000, low)
for (local i = 0; i < mixed.len(); i += 2) mixed[i] = high

// Strings that share one buffer until they are read.
prefixes <- [this]
for (local i = 0, s = text + "a"; i < 2000; i++) prefixes.append(s += "a")

keyed <- { [low] = 1 }
slots <- {}
Wide <- class {}
for (local i = 0; i < 100000; i++) { slots[i] <- i; Wide[i] <- i }
Keyed <- class {}; Keyed[low] <- 1
keyedInstance <- Keyed()
Top <- class {}; Deep <- Top
for (local i = 0; i < 100000; i++) Deep = class extends Deep {}
deepInstance <- Deep()

// The delegate expression is the one way that both dialects take.
chain <- {}
local last = chain
for (local i = 0; i < 100000; i++) { local next = {}; delegate next : last; last = next }
last.far <- 1

bytes <- blob(2000000)
groups <- regexp(flat(doubled("(a)", 17)))
groupsText <- flat(doubled("a", 17))
script <- file("blanks.nut", "wb")
local blank = blob(); for (local i = 0; i < 1024; i++) blank.writen(' ', 'b')
for (local i = 0; i < 2000; i++) script.writeblob(blank)
script.flush()

function rest(...) {}
function pausing() { ::suspend() }
function suspended() { local thread = ::newthread(::pausing); thread.call(); return thread }
function generate() { yield 1 }
function descend(n) { if (n == 0) ::suspend(); else ::descend(n - 1); return n }
deepThread <- newthread(descend); deepThread.call(50000)
