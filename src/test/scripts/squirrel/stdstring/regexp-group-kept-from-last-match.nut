// A group that a match never enters keeps its span from the regexp's last attempt, whichever method made that.
local pattern = @"(\d+)(?:\.(\d+))?", text = "2.15 7 x 30.4 5.x"
function show(label, spans) {
    local line = label + ":"
    foreach (span in spans) line += " " + span.begin + "-" + span.end
    print(line + "\n")
}
local pair = regexp(pattern)
show("fresh", pair.capture(text, 4))
show("entered", pair.capture(text))
show("kept", pair.capture(text, 4))
pair.search(text, 8)
show("from search", pair.capture(text, 4))
pair.match(text)
show("from a failed match", pair.capture(text, 4))
show("entered and failed", pair.capture(text, 13))
show("cleared by that", pair.capture(text, 4))
show("another regexp", regexp(pattern).capture(text, 4))
