// A switch with many constant labels finds them in a table, but still compares with ==.
local function number(v) {
    local s = ""
    switch (v) { case 1: s += "a"; case 2: s += "b"; break; case -3: s += "c"; case 1: s += "d"; case 0: s += "e"; break; case 9: s += "f" }
    return s
}
local function word(v) {
    switch (v) { case "a": return 1; case "b": return 2; case "": return 3; case "d": case "e": return 4; default: return 0 }
}
local function mixed(v) {
    switch (v) { case null: return 1; case 2.0: return 2; case 2: return 3; case "2": return 4; case true: return 5; default: return 0 }
}
foreach (v in [1, 2, -3, 0, 9, 7, 2.0, -0.0, "1", null, true]) print(v + " => " + number(v) + "\n")
foreach (v in ["a", "", "d", "z", 1, "ab".slice(1)]) print(v + " => " + word(v) + "\n")
foreach (v in [null, 2, 2.0, "2", true, 1]) print(v + " => " + mixed(v) + "\n")
