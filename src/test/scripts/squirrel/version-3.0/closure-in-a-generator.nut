// option: version=3.0
// Only 3.2 parts a closure from its generator's variables at a yield. The older references read a stale slot here.
function counter() {
    local n = 0
    yield @() n
    n = 7
    yield null
}
local generator = counter(), read = resume generator
resume generator
print(read() + "\n")
