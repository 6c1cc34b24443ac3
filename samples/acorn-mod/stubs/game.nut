// Stands in for the game. It keeps what a test may want to look at.
::Game <- {
    shown = []

    /** Shows a line to every player. */
    function Announce(text) {
        shown.append(text)
    }
}
