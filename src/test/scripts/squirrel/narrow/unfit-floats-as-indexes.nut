// option: target=tf2
// NaN and a float that is too large become the lowest integer, wherever an integer is needed.
foreach (index in [fabs(sqrt(-1)), 1e30]) {
    foreach (f in [@() [1][index], @() [1][index] = 2, @() "a"[index], @() index in [1], @() [1].insert(index, 2),
            @() [1].remove(index), @() [1].slice(0, index), @() "ab".slice(0, index), @() "ab".find("a", index),
            @() [1].resize(index), @() blob(1)[index], @() blob(index), @() blob(1).seek(index)]) {
        try { print(f() + "\n") } catch (e) { print(e + "\n") }
    }
}
