// Each actor is straight-line code. wait() hands control back to the game for some frames.
function wait(frames) { suspend(frames) }

local gateIsOpen = false

local function guard() {
    foreach (post in ["tower", "gate"]) {
        say("guard", "walks to the " + post)
        wait(2)
    }
    gateIsOpen = true
    say("guard", "opens the gate")
}

local function merchant() {
    say("merchant", "knocks")
    while (!gateIsOpen) wait(1)
    say("merchant", "drives in")
    wait(3)
    say("merchant", "sets up shop")
}

return [newthread(guard), newthread(merchant)]
