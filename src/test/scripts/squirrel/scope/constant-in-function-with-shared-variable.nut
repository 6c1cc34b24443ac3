// A constant is known only after its definition, also in a function whose variable turns out to be shared.
LIMIT <- "slot"

function outer() {
    function inner() {
        local seen = LIMIT
        const LIMIT = "constant"
        local note = function() { seen += " then " + LIMIT }
        note()
        return seen
    }
    return inner()
}

print(outer() + "\n")
