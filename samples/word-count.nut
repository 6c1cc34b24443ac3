// Lists the commonest words of the file named as an argument, or else of a tongue-twister.

function readText(path) {
    local stream = file(path, "rb"), text = ""
    while (!stream.eos()) text += stream.readn('b').tochar()
    stream.close()
    return text
}

local text = vargv.len() > 0
    ? readText(vargv[0])
    : "How much wood would a woodchuck chuck, if a woodchuck could chuck wood?"

local counts = {}, word = regexp("[a-z]+")
text = text.tolower()
for (local found = word.search(text); found; found = word.search(text, found.end)) {
    local key = text.slice(found.begin, found.end)
    counts[key] <- counts.rawin(key) ? counts[key] + 1 : 1
}

local ranking = []
foreach (key, count in counts) ranking.append({ word = key, count = count })
ranking.sort(@(a, b) a.count != b.count ? b.count <=> a.count : a.word <=> b.word)

foreach (place, entry in ranking)
    if (place < 5) print(format("%5d  %s\n", entry.count, entry.word))
