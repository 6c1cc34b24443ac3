// What the reference miscompiles. The expected output is what the language means, not what it prints.
local subject = "a", last = "still declared"
switch (subject) { case "a": foreach (v in [1]) {} }
print(last + "\n")
print(((1 << 62) > -(1 << 62)) + " " + (1 << 40) + " " + "abc"[-1] + "\n")
