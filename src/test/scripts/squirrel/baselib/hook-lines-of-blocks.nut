// Which line the debug hook is told for a call, for 'do' and for an empty block.
events <- ""
function hook(type, source, line, name) { if (type != 'r') ::events += type.tochar() + line + " " }
function plain()
{
    return 1
}
enabledebuginfo(true)
local traced = compilestring("local n = 1\ndo {\nn--\n} while (n)\nif (!n)\n{\n}\nreturn n")
setdebughook(hook)
plain()
traced()
setdebughook(null)
print(events + "\n")
