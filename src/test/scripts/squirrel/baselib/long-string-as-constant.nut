// A string made by appending is an ordinary key, also when it is a constant.
local text = ""
for (local i = 0; i < 300; i++) text += "a"
getconsttable().LONG <- text
print((text in compilestring("return {[LONG] = 1}")()) + "\n")
