// A chain of delegates is no recursion, and the farthest _get and _set are asked first.
local farthest = { _get = @(key) "far " + key, _set = function(key, value) { ::print("far set " + key + "\n") } }
local t = { x = 1 }.setdelegate(farthest)
for (local i = 0; i < 10000; i++) t = {}.setdelegate(t)
t = {}.setdelegate({ _get = @(key) "near", _set = @(key, value) ::print("near set\n") }.setdelegate(t))
t["x"] = 2
t.y = 3
print(t["x"] + " " + t.len() + " " + t.y + "\n")
