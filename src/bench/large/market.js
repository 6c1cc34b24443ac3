// A town's shops and their customers: inventories under string keys, price rules as closures, sorting and crafting.

var seed = 1;

function random(bound) {
    seed = (seed * 1597 + 51749) % 1299709;
    return seed % bound;
}

function pick(list) { return list[random(list.length)]; }
function percent(amount, rate) { return amount * rate / 100 | 0; }

function select(list, test) {
    return list.filter(test);
}

function total(list, measure) {
    var sum = 0;
    for (var i = 0; i < list.length; i++) sum += measure(list[i]);
    return sum;
}

// Largest first. Names settle ties, so that every sorting algorithm gives the same order.
function ranked(stacks, measure) {
    stacks.sort(function(a, b) {
        return measure(b) - measure(a) || (a.item.name < b.item.name ? -1 : a.item.name > b.item.name ? 1 : 0);
    });
    return stacks;
}

function Item(title, group, price) {
    this.name = title;
    this.kind = group;
    this.cost = price;
    this.weight = 1 + price % 4;
}
Item.prototype.worth = function() { return this.cost; };
Item.prototype.use = function(hero) { return false; };

function Potion(title, price) { Item.call(this, title, "potion", price); }
Potion.prototype = Object.create(Item.prototype);
Potion.prototype.use = function(hero) { hero.health += this.cost; return true; };

function Gear(title, place, price) {
    Item.call(this, title, "gear", price);
    this.slot = place;
    this.power = 2 + price % 17;
}
Gear.prototype = Object.create(Item.prototype);
Gear.prototype.worth = function() { return Item.prototype.worth.call(this) + this.power * 3; };

Gear.prototype.use = function(hero) {
    if (this.slot in hero.worn && hero.worn[this.slot].power >= this.power) return false;
    hero.worn[this.slot] = this;
    return true;
};

function Inventory() { this.stacks = {}; }
Inventory.prototype.amountOf = function(name) { return name in this.stacks ? this.stacks[name].amount : 0; };
Inventory.prototype.burden = function() {
    return total(this.list(), function(stack) { return stack.amount * stack.item.weight;
    });
};

Inventory.prototype.put = function(item, amount) {
    if (item.name in this.stacks) this.stacks[item.name].amount += amount;
    else this.stacks[item.name] = {item: item, amount: amount};
};

Inventory.prototype.take = function(name, amount) {
    var stack = this.stacks[name];
    stack.amount -= amount;
    if (stack.amount === 0) delete this.stacks[name];
};

Inventory.prototype.list = function() {
    var result = [];
    for (var name in this.stacks) result.push(this.stacks[name]);
    return result;
};

function saleOn(kind, rate) {
    return function(price, item, amount) {
        return item.kind === kind ? percent(price, rate) : price;
    };
}

function bulkDiscount(least) {
    return function(price, item, amount) {
        return amount >= least ? price - amount : price;
    };
}

function scarcity(stock) {
    return function(price, item, amount) {
        return stock.amountOf(item.name) < 3 ? percent(price, 125) : price;
    };
}

function affordable(shop, gold) {
    return function(stack) {
        return shop.quote(stack.item, 1) <= gold;
    };
}

function Ledger() { this.accounts = {}; this.letters = 0; }
Ledger.prototype.balance = function(key) { return key in this.accounts ? this.accounts[key] : 0; };

Ledger.prototype.book = function(shop, item, amount, price) {
    var key = shop.name + "/" + item.kind;
    this.accounts[key] = this.balance(key) + price;
    var receipt = padded(item.name, 16) + " x" + amount + " " + ("     " + price).slice(-5) + " G";
    this.letters += receipt.length;
};

function padded(text, width) {
    while (text.length < width) text += " ";
    return text;
}

function Shop(title, books) {
    this.name = title;
    this.ledger = books;
    this.stock = new Inventory();
    this.rules = [scarcity(this.stock), bulkDiscount(2), saleOn(pick(kinds), 70 + random(25))];
}

Shop.prototype.restock = function(catalogue) {
    for (var n = 12 - this.stock.list().length; n > 0; n--) this.stock.put(pick(catalogue), 1 + random(5));
};

Shop.prototype.quote = function(item, amount) {
    var price = item.worth() * amount;
    for (var i = 0; i < this.rules.length; i++) price = this.rules[i](price, item, amount);
    return price;
};

Shop.prototype.sell = function(hero, item, amount) {
    var price = this.quote(item, amount);
    if (price > hero.gold) throw new Error("not enough gold");
    hero.gold -= price;
    this.stock.take(item.name, amount);
    hero.bag.put(item, amount);
    this.ledger.book(this, item, amount, price);
};

function Recipe(parts, result) { this.needs = parts; this.product = result; }

Recipe.prototype.craft = function(bag) {
    for (var i = 0; i < this.needs.length; i++) {
        var part = this.needs[i];
        if (bag.amountOf(part.name) === 0) return false;
    }
    for (var i = 0; i < this.needs.length; i++) bag.take(this.needs[i].name, 1);
    bag.put(this.product, 1);
    return true;
};

var kinds = ["potion", "gear", "material"];
var tastes = [
    function(stack) { return stack.item.worth(); },
    function(stack) { return stack.amount * 10 - stack.item.weight; },
    function(stack) { return stack.item.kind === "material" ? 500 - stack.item.cost : 0; }
];

function Hero() {
    this.gold = 200;
    this.health = this.refusals = 0;
    this.bag = new Inventory();
    this.worn = {};
    this.taste = pick(tastes);
}

Hero.prototype.visit = function(shop) {
    var offers = ranked(select(shop.stock.list(), affordable(shop, this.gold)), this.taste);
    for (var i = 0; i < offers.length && i < 2; i++) {
        try {
            shop.sell(this, offers[i].item, offers[i].amount > 1 && this.gold > 150 ? 2 : 1);
        } catch (error) {
            this.refusals++;
        }
    }
};

Hero.prototype.tidy = function(recipes) {
    for (var i = 0; i < recipes.length; i++) {
        var recipe = recipes[i];
        if (recipe.craft(this.bag)) this.gold += 15;
    }
    var owned = ranked(this.bag.list(), tastes[0]);
    for (var i = 0; i < owned.length; i++) {
        var stack = owned[i];
        if (stack.item.use(this)) this.bag.take(stack.item.name, 1);
        else if (this.bag.burden() > 30) this.pawn(stack);
    }
};

Hero.prototype.pawn = function(stack) {
    this.gold += percent(stack.item.worth() * stack.amount, 60);
    this.bag.take(stack.item.name, stack.amount);
};

function makeCatalogue() {
    var catalogue = [], grades = ["plain", "fine", "royal", "ancient"], slots = ["sword", "shield", "helm"];
    for (var i = 0; i < grades.length; i++) {
        var grade = grades[i];
        catalogue.push(new Item(grade + " ore", "material", 8 + random(20)));
        catalogue.push(new Item(grade + " herb", "material", 5 + random(10)));
        catalogue.push(new Potion(grade + " tonic", 15 + random(30)));
        for (var j = 0; j < slots.length; j++) {
            var slot = slots[j];
            catalogue.push(new Gear(grade + " " + slot, slot, 30 + random(60)));
        }
    }
    return catalogue;
}

function run() {
    seed = 1;
    var catalogue = makeCatalogue(), ledger = new Ledger(), shops = [], heroes = [], recipes = [], sum = 0;
    for (var i = 0; i < 24; i += 6) recipes.push(new Recipe([catalogue[i], catalogue[i + 1]], catalogue[i + 2]));
    for (var i = 0; i < 5; i++) shops.push(new Shop("shop" + i, ledger));
    for (var i = 0; i < 12; i++) heroes.push(new Hero());
    for (var day = 0; day < 280; day++) {
        for (var i = 0; i < shops.length; i++) shops[i].restock(catalogue);
        for (var i = 0; i < heroes.length; i++) {
            var hero = heroes[i];
            hero.gold += 60 + random(90);
            hero.visit(pick(shops));
            hero.tidy(recipes);
            sum = (sum * 31 + hero.gold + hero.health + hero.refusals) % 1000003;
        }
        sum += ledger.balance(pick(shops).name + "/" + pick(kinds));
    }
    return sum + ledger.letters;
}
