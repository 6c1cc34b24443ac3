// A visual novel: a scenario of tags, with flags, choices, fading layers, a backlog, and save slots to go back to.

seed <- 1;

function random(bound) {
    seed = (seed * 1597 + 51749) % 1299709;
    return seed % bound;
}

function mix(sum, value) { return (sum * 31 + value) % 1000003; }

function copyOf(value) {
    if (typeof value == "array") return value.map(copyOf);
    if (typeof value != "table") return value;
    local copy = {};
    foreach (key, member in value) copy[key] <- copyOf(member);
    return copy;
}

class Scenario {
    tags = null;
    labels = null;

    constructor(lines) {
        tags = [];
        labels = {};
        foreach (line in lines) {
            if (line[0] == '*') labels[line.slice(1)] <- tags.len();
            else if (line[0] == '[') tags.append(parseTag(line.slice(1, -1)));
            else tags.append({tag = "text", text = line});
        }
    }

    function parseTag(text) {
        local words = split(text, " ");
        local result = {tag = words[0]};
        for (local i = 1; i < words.len(); i++) {
            local pair = split(words[i], "=");
            result[pair[0]] <- pair[1];
        }
        return result;
    }
}

class Flags {
    values = null;

    constructor() { values = {}; }
    function read(name) { return name in values ? values[name] : 0; }
    function raise(name, amount) { values[name] <- read(name) + amount; }
}

class Backlog {
    entries = null;
    capacity = null;

    constructor(most) { entries = []; capacity = most; }

    function record(speaker, text) {
        entries.append({speaker = speaker, text = text});
        if (entries.len() > capacity) entries.remove(0);
    }

    function review(speaker) {
        local letters = 0;
        foreach (entry in entries) {
            if (entry.speaker == speaker) letters += entry.text.len();
        }
        return letters;
    }
}

class Layer {
    image = null; left = null; opacity = null; goal = null;

    constructor() { image = ""; left = 0.0; opacity = 0.0; goal = 0.0; }
    function show(name) { image = name; opacity = 0.0; goal = 255.0; }
    function update() { opacity += (goal - opacity) * 0.25; }
    function store() { return {image = image, left = left, goal = goal}; }
    function restore(saved) { image = saved.image; left = saved.left; opacity = goal = saved.goal; }
}

class Portrait extends Layer {
    place = null;

    constructor() { base.constructor(); place = 0.0; }
    function update() { base.update(); left += (place - left) * 0.5; }
}

class MessageLayer extends Layer {
    rows = null; row = null; column = null; pages = null;

    constructor() { base.constructor(); rows = []; row = ""; column = 0; pages = 0; }
    function widthOf(word) { return word.len() * 12 + (word[0] < 'a' ? 10 : 6); }
    function turnPage() { rows = []; row = ""; column = 0; pages++; }

    function breakRow() {
        rows.append(row);
        row = "";
        column = 0;
        if (rows.len() == 4) turnPage();
    }

    function write(text) {
        local words = split(text, " ");
        foreach (word in words) {
            local width = widthOf(word);
            if (column + width > 420) breakRow();
            row += word + " ";
            column += width;
        }
    }
}

handlers <- {
    text = function(game, tag) { game.say(tag.text); },
    name = function(game, tag) { game.speaker = tag.who; },
    page = function(game, tag) { game.message.turnPage(); },
    image = function(game, tag) { game.layers[tag.layer].show(tag.file); },
    hide = function(game, tag) { game.layers[tag.layer].goal = 0.0; },
    move = function(game, tag) { game.layers[tag.layer].place = tag.to.tofloat(); },
    wait = function(game, tag) { game.animate(tag.frames.tointeger()); },
    raise = function(game, tag) { game.flags.raise(tag.flag, "by" in tag ? tag.by.tointeger() : 1); },
    jump = function(game, tag) { if (game.allows(tag)) game.jump(tag.to); },
    visit = function(game, tag) { game.stack.append(game.at); game.jump(tag.to); },
    back = function(game, tag) { game.at = game.stack.pop(); },
    option = function(game, tag) { if (game.allows(tag)) game.options.append(tag.to); },
    choose = function(game, tag) { game.choose(); },
    ending = function(game, tag) { game.ending = tag.title; }
};

class Game {
    scenario = null; at = null; stack = null; flags = null; backlog = null; layers = null; message = null;
    speaker = null; options = null; slots = null; seen = null; ending = null; score = null;

    constructor(script) {
        scenario = script;
        flags = Flags();
        backlog = Backlog(40);
        message = MessageLayer();
        layers = {scene = Layer(), front = Portrait(), text = message};
        stack = [];
        options = [];
        slots = [];
        seen = {};
        speaker = ending = "";
        at = score = 0;
    }

    function jump(label) { at = scenario.labels[label]; }
    function allows(tag) { return !("flag" in tag) || flags.read(tag.flag) >= tag.least.tointeger(); }

    function say(text) {
        local key = "line" + at;
        message.write(speaker + ": " + text);
        backlog.record(speaker, text);
        animate(key in seen ? 1 : 4);
        seen[key] <- true;
    }

    function animate(frames) {
        local shown = [layers.scene, layers.front, message];
        for (local frame = 0; frame < frames; frame++) {
            foreach (layer in shown) layer.update();
        }
        score = mix(score, (layers.scene.opacity + layers.front.left).tointeger());
    }

    function choose() {
        save();
        if (random(4) == 0) score = mix(score, backlog.review(speaker));
        jump(options[random(options.len())]);
        options = [];
    }

    function save() {
        local pictures = {scene = layers.scene.store(), front = layers.front.store()};
        local state = {at = at, flags = flags.values, stack = stack, options = options, pictures = pictures};
        slots.append(copyOf(state));
        if (slots.len() > 8) slots.remove(0);
    }

    function load(slot) {
        local state = copyOf(slots[slot]);
        flags.values = state.flags;
        stack = state.stack;
        layers.scene.restore(state.pictures.scene);
        layers.front.restore(state.pictures.front);
        ending = "";
        jump(state.options[random(state.options.len())]);
    }

    function play() {
        while (ending == "") {
            local tag = scenario.tags[at++];
            handlers[tag.tag](this, tag);
        }
        return mix(score, ending.len() + message.pages + flags.read("Aoi") * 7 + flags.read("Ren"));
    }
}

cast <- ["Aoi", "Ren", "Mika"];
phrases <- ["The rain had not let up since noon.", "Did you find the key to the old library?", "I waited.",
    "Nobody comes to the shrine after the festival, you know.", "Then let us take the last train together."];

function writeScene(lines, label, who, next) {
    lines.extend(["*" + label, "[image layer=front file=" + who + "]", "[name who=" + who + "]"]);
    for (local n = 2 + random(4); n > 0; n--) lines.append(phrases[random(phrases.len())]);
    lines.extend(["[move layer=front to=" + random(640) + "]", "[wait frames=" + (2 + random(5)) + "]"]);
    lines.extend(["[raise flag=" + who + " by=" + (1 + random(3)) + "]", "[page]", "[jump to=" + next + "]"]);
}

function writeScenario(days) {
    local lines = [];
    for (local day = 0; day < days; day++) {
        lines.extend(["*day" + day, "[visit to=morning]", "[option to=Aoi" + day + "]", "[option to=Ren" + day + "]"]);
        lines.extend(["[option to=Mika" + day + " flag=days least=3]", "[choose]"]);
        foreach (who in cast) writeScene(lines, who + day, who, "day" + (day + 1));
    }
    lines.extend(["*day" + days, "[jump to=happy flag=Aoi least=12]", "[ending title=Alone]"]);
    lines.extend(["*happy", "[ending title=Together]", "*morning", "[hide layer=front]", "[raise flag=days]"]);
    lines.extend(["[image layer=scene file=school]", "[name who=Narrator]", "Another day begins.", "[back]"]);
    return lines;
}

function run() {
    seed = 1;
    local sum = 0;
    for (local story = 0; story < 45; story++) {
        local game = Game(Scenario(writeScenario(16)));
        for (local attempt = 0; attempt < 25; attempt++) {
            sum = mix(sum, game.play());
            game.load(random(3));
        }
    }
    return sum;
}
