// A visual novel: a scenario of tags, with flags, choices, fading layers, a backlog, and save slots to go back to.

var seed = 1;

function random(bound) {
    seed = (seed * 1597 + 51749) % 1299709;
    return seed % bound;
}

function mix(sum, value) { return (sum * 31 + value) % 1000003; }

function copyOf(value) {
    if (Array.isArray(value)) return value.map(copyOf);
    if (typeof value !== "object") return value;
    var copy = {};
    for (var key in value) copy[key] = copyOf(value[key]);
    return copy;
}

function Scenario(lines) {
    this.tags = [];
    this.labels = {};
    for (var i = 0; i < lines.length; i++) {
        var line = lines[i];
        if (line.charCodeAt(0) === 42) this.labels[line.slice(1)] = this.tags.length;
        else if (line.charCodeAt(0) === 91) this.tags.push(this.parseTag(line.slice(1, -1)));
        else this.tags.push({tag: "text", text: line});
    }
}

Scenario.prototype.parseTag = function(text) {
    var words = text.split(" ");
    var result = {tag: words[0]};
    for (var i = 1; i < words.length; i++) {
        var pair = words[i].split("=");
        result[pair[0]] = pair[1];
    }
    return result;
};

function Flags() { this.values = {}; }
Flags.prototype.read = function(name) { return name in this.values ? this.values[name] : 0; };
Flags.prototype.raise = function(name, amount) { this.values[name] = this.read(name) + amount; };

function Backlog(most) { this.entries = []; this.capacity = most; }

Backlog.prototype.record = function(speaker, text) {
    this.entries.push({speaker: speaker, text: text});
    if (this.entries.length > this.capacity) this.entries.shift();
};

Backlog.prototype.review = function(speaker) {
    var letters = 0;
    for (var i = 0; i < this.entries.length; i++) {
        var entry = this.entries[i];
        if (entry.speaker === speaker) letters += entry.text.length;
    }
    return letters;
};

function Layer() { this.image = ""; this.left = 0.0; this.opacity = 0.0; this.goal = 0.0; }
Layer.prototype.show = function(name) { this.image = name; this.opacity = 0.0; this.goal = 255.0; };
Layer.prototype.update = function() { this.opacity += (this.goal - this.opacity) * 0.25; };
Layer.prototype.store = function() { return {image: this.image, left: this.left, goal: this.goal}; };
Layer.prototype.restore = function(saved) {
    this.image = saved.image;
    this.left = saved.left;
    this.opacity = this.goal = saved.goal;
};

function Portrait() { Layer.call(this); this.place = 0.0; }
Portrait.prototype = Object.create(Layer.prototype);
Portrait.prototype.update = function() {
    Layer.prototype.update.call(this);
    this.left += (this.place - this.left) * 0.5;
};

function MessageLayer() { Layer.call(this); this.rows = []; this.row = ""; this.column = 0; this.pages = 0; }
MessageLayer.prototype = Object.create(Layer.prototype);
MessageLayer.prototype.widthOf = function(word) { return word.length * 12 + (word.charCodeAt(0) < 97 ? 10 : 6); };
MessageLayer.prototype.turnPage = function() { this.rows = []; this.row = ""; this.column = 0; this.pages++; };

MessageLayer.prototype.breakRow = function() {
    this.rows.push(this.row);
    this.row = "";
    this.column = 0;
    if (this.rows.length === 4) this.turnPage();
};

MessageLayer.prototype.write = function(text) {
    var words = text.split(" ");
    for (var i = 0; i < words.length; i++) {
        var word = words[i];
        var width = this.widthOf(word);
        if (this.column + width > 420) this.breakRow();
        this.row += word + " ";
        this.column += width;
    }
};

var handlers = {
    text: function(game, tag) { game.say(tag.text); },
    name: function(game, tag) { game.speaker = tag.who; },
    page: function(game, tag) { game.message.turnPage(); },
    image: function(game, tag) { game.layers[tag.layer].show(tag.file); },
    hide: function(game, tag) { game.layers[tag.layer].goal = 0.0; },
    move: function(game, tag) { game.layers[tag.layer].place = parseFloat(tag.to); },
    wait: function(game, tag) { game.animate(parseInt(tag.frames, 10)); },
    raise: function(game, tag) { game.flags.raise(tag.flag, "by" in tag ? parseInt(tag.by, 10) : 1); },
    jump: function(game, tag) { if (game.allows(tag)) game.jump(tag.to); },
    visit: function(game, tag) { game.stack.push(game.at); game.jump(tag.to); },
    back: function(game, tag) { game.at = game.stack.pop(); },
    option: function(game, tag) { if (game.allows(tag)) game.options.push(tag.to); },
    choose: function(game, tag) { game.choose(); },
    ending: function(game, tag) { game.ending = tag.title; }
};

function Game(script) {
    this.scenario = script;
    this.flags = new Flags();
    this.backlog = new Backlog(40);
    this.message = new MessageLayer();
    this.layers = {scene: new Layer(), front: new Portrait(), text: this.message};
    this.stack = [];
    this.options = [];
    this.slots = [];
    this.seen = {};
    this.speaker = this.ending = "";
    this.at = this.score = 0;
}

Game.prototype.jump = function(label) { this.at = this.scenario.labels[label]; };
Game.prototype.allows = function(tag) {
    return !("flag" in tag) || this.flags.read(tag.flag) >= parseInt(tag.least, 10);
};

Game.prototype.say = function(text) {
    var key = "line" + this.at;
    this.message.write(this.speaker + ": " + text);
    this.backlog.record(this.speaker, text);
    this.animate(key in this.seen ? 1 : 4);
    this.seen[key] = true;
};

Game.prototype.animate = function(frames) {
    var shown = [this.layers.scene, this.layers.front, this.message];
    for (var frame = 0; frame < frames; frame++) {
        for (var i = 0; i < shown.length; i++) shown[i].update();
    }
    this.score = mix(this.score, Math.floor(this.layers.scene.opacity + this.layers.front.left));
};

Game.prototype.choose = function() {
    this.save();
    if (random(4) === 0) this.score = mix(this.score, this.backlog.review(this.speaker));
    this.jump(this.options[random(this.options.length)]);
    this.options = [];
};

Game.prototype.save = function() {
    var pictures = {scene: this.layers.scene.store(), front: this.layers.front.store()};
    var state = {at: this.at, flags: this.flags.values, stack: this.stack, options: this.options, pictures: pictures};
    this.slots.push(copyOf(state));
    if (this.slots.length > 8) this.slots.shift();
};

Game.prototype.load = function(slot) {
    var state = copyOf(this.slots[slot]);
    this.flags.values = state.flags;
    this.stack = state.stack;
    this.layers.scene.restore(state.pictures.scene);
    this.layers.front.restore(state.pictures.front);
    this.ending = "";
    this.jump(state.options[random(state.options.length)]);
};

Game.prototype.play = function() {
    while (this.ending === "") {
        var tag = this.scenario.tags[this.at++];
        handlers[tag.tag](this, tag);
    }
    return mix(this.score,
        this.ending.length + this.message.pages + this.flags.read("Aoi") * 7 + this.flags.read("Ren"));
};

var cast = ["Aoi", "Ren", "Mika"];
var phrases = ["The rain had not let up since noon.", "Did you find the key to the old library?", "I waited.",
    "Nobody comes to the shrine after the festival, you know.", "Then let us take the last train together."];

function writeScene(lines, label, who, next) {
    lines.push("*" + label, "[image layer=front file=" + who + "]", "[name who=" + who + "]");
    for (var n = 2 + random(4); n > 0; n--) lines.push(phrases[random(phrases.length)]);
    lines.push("[move layer=front to=" + random(640) + "]", "[wait frames=" + (2 + random(5)) + "]");
    lines.push("[raise flag=" + who + " by=" + (1 + random(3)) + "]", "[page]", "[jump to=" + next + "]");
}

function writeScenario(days) {
    var lines = [];
    for (var day = 0; day < days; day++) {
        lines.push("*day" + day, "[visit to=morning]", "[option to=Aoi" + day + "]", "[option to=Ren" + day + "]");
        lines.push("[option to=Mika" + day + " flag=days least=3]", "[choose]");
        for (var i = 0; i < cast.length; i++) {
            var who = cast[i];
            writeScene(lines, who + day, who, "day" + (day + 1));
        }
    }
    lines.push("*day" + days, "[jump to=happy flag=Aoi least=12]", "[ending title=Alone]");
    lines.push("*happy", "[ending title=Together]", "*morning", "[hide layer=front]", "[raise flag=days]");
    lines.push("[image layer=scene file=school]", "[name who=Narrator]", "Another day begins.", "[back]");
    return lines;
}

function run() {
    seed = 1;
    var sum = 0;
    for (var story = 0; story < 45; story++) {
        var game = new Game(new Scenario(writeScenario(16)));
        for (var attempt = 0; attempt < 25; attempt++) {
            sum = mix(sum, game.play());
            game.load(random(3));
        }
    }
    return sum;
}
