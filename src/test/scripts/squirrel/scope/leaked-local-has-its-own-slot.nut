// A local that is a whole branch stays in scope, and is not disturbed by the condition or by other branches.
local t = {inner = {no = function() { return false }}}
if (t.inner.no()) local first = 1
local setFirst = @() first = 2
setFirst()
print(first + "\n")

if (!t.inner.no()) { foreach (v in [1]) {} } else local second = 1
local setSecond = @() second = 3
setSecond()
print(second + "\n")
