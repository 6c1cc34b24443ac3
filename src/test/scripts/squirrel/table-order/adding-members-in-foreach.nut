// option: tables=hashed
// A loop over a class walks its table of members, and so meets some that it adds.
class Unit { health = 1; name = ""; speed = 2; function move() {} static count = 0 }
foreach (key, value in Unit) {
    Unit["w" + key.len()] <- 1
    print(key + "\n")
}
