// A town's shops and their customers: inventories under string keys, price rules as closures, sorting and crafting.

seed <- 1;

function random(bound) {
    seed = (seed * 1597 + 51749) % 1299709;
    return seed % bound;
}

function pick(list) { return list[random(list.len())]; }
function percent(amount, rate) { return amount * rate / 100; }

function select(list, test) {
    return list.filter(@(index, element) test(element));
}

function total(list, measure) {
    local sum = 0;
    foreach (element in list) sum += measure(element);
    return sum;
}

// Largest first. Names settle ties, so that every sorting algorithm gives the same order.
function ranked(stacks, measure) {
    stacks.sort(@(a, b) (measure(b) <=> measure(a)) || (a.item.name <=> b.item.name));
    return stacks;
}

class Item {
    name = null; kind = null; cost = null; weight = null;

    constructor(title, group, price) { name = title; kind = group; cost = price; weight = 1 + price % 4; }
    function worth() { return cost; }
    function use(hero) { return false; }
}

class Potion extends Item {
    constructor(title, price) { base.constructor(title, "potion", price); }
    function use(hero) { hero.health += cost; return true; }
}

class Gear extends Item {
    slot = null;
    power = null;

    constructor(title, place, price) { base.constructor(title, "gear", price); slot = place; power = 2 + price % 17; }
    function worth() { return base.worth() + power * 3; }

    function use(hero) {
        if (slot in hero.worn && hero.worn[slot].power >= power) return false;
        hero.worn[slot] <- this;
        return true;
    }
}

class Inventory {
    stacks = null;

    constructor() { stacks = {}; }
    function amountOf(name) { return name in stacks ? stacks[name].amount : 0; }
    function burden() { return total(list(), function(stack) { return stack.amount * stack.item.weight; }); }

    function put(item, amount) {
        if (item.name in stacks) stacks[item.name].amount += amount;
        else stacks[item.name] <- {item = item, amount = amount};
    }

    function take(name, amount) {
        local stack = stacks[name];
        stack.amount -= amount;
        if (stack.amount == 0) delete stacks[name];
    }

    function list() {
        local result = [];
        foreach (stack in stacks) result.append(stack);
        return result;
    }
}

function saleOn(kind, rate) {
    return function(price, item, amount) {
        return item.kind == kind ? percent(price, rate) : price;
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

class Ledger {
    accounts = null;
    letters = null;

    constructor() { accounts = {}; letters = 0; }
    function balance(key) { return key in accounts ? accounts[key] : 0; }

    function book(shop, item, amount, price) {
        local key = shop.name + "/" + item.kind;
        accounts[key] <- balance(key) + price;
        local receipt = format("%-16s x%d %5d G", item.name, amount, price);
        letters += receipt.len();
    }
}

class Shop {
    name = null; stock = null; rules = null; ledger = null;

    constructor(title, books) {
        name = title;
        ledger = books;
        stock = Inventory();
        rules = [scarcity(stock), bulkDiscount(2), saleOn(pick(kinds), 70 + random(25))];
    }

    function restock(catalogue) {
        for (local n = 12 - stock.list().len(); n > 0; n--) stock.put(pick(catalogue), 1 + random(5));
    }

    function quote(item, amount) {
        local price = item.worth() * amount;
        foreach (rule in rules) price = rule(price, item, amount);
        return price;
    }

    function sell(hero, item, amount) {
        local price = quote(item, amount);
        if (price > hero.gold) throw "not enough gold";
        hero.gold -= price;
        stock.take(item.name, amount);
        hero.bag.put(item, amount);
        ledger.book(this, item, amount, price);
    }
}

class Recipe {
    needs = null;
    product = null;

    constructor(parts, result) { needs = parts; product = result; }

    function craft(bag) {
        foreach (part in needs) {
            if (bag.amountOf(part.name) == 0) return false;
        }
        foreach (part in needs) bag.take(part.name, 1);
        bag.put(product, 1);
        return true;
    }
}

kinds <- ["potion", "gear", "material"];
tastes <- [
    function(stack) { return stack.item.worth(); },
    function(stack) { return stack.amount * 10 - stack.item.weight; },
    function(stack) { return stack.item.kind == "material" ? 500 - stack.item.cost : 0; }
];

class Hero {
    gold = null; health = null; bag = null; worn = null; taste = null; refusals = null;

    constructor() {
        gold = 200;
        health = refusals = 0;
        bag = Inventory();
        worn = {};
        taste = pick(tastes);
    }

    function visit(shop) {
        local offers = ranked(select(shop.stock.list(), affordable(shop, gold)), taste);
        for (local i = 0; i < offers.len() && i < 2; i++) {
            try {
                shop.sell(this, offers[i].item, offers[i].amount > 1 && gold > 150 ? 2 : 1);
            } catch (error) {
                refusals++;
            }
        }
    }

    function tidy(recipes) {
        foreach (recipe in recipes) {
            if (recipe.craft(bag)) gold += 15;
        }
        local owned = ranked(bag.list(), tastes[0]);
        foreach (stack in owned) {
            if (stack.item.use(this)) bag.take(stack.item.name, 1);
            else if (bag.burden() > 30) pawn(stack);
        }
    }

    function pawn(stack) {
        gold += percent(stack.item.worth() * stack.amount, 60);
        bag.take(stack.item.name, stack.amount);
    }
}

function makeCatalogue() {
    local catalogue = [], grades = ["plain", "fine", "royal", "ancient"], slots = ["sword", "shield", "helm"];
    foreach (grade in grades) {
        catalogue.append(Item(grade + " ore", "material", 8 + random(20)));
        catalogue.append(Item(grade + " herb", "material", 5 + random(10)));
        catalogue.append(Potion(grade + " tonic", 15 + random(30)));
        foreach (slot in slots) catalogue.append(Gear(grade + " " + slot, slot, 30 + random(60)));
    }
    return catalogue;
}

function run() {
    seed = 1;
    local catalogue = makeCatalogue(), ledger = Ledger(), shops = [], heroes = [], recipes = [], sum = 0;
    for (local i = 0; i < 24; i += 6) recipes.append(Recipe([catalogue[i], catalogue[i + 1]], catalogue[i + 2]));
    for (local i = 0; i < 5; i++) shops.append(Shop("shop" + i, ledger));
    for (local i = 0; i < 12; i++) heroes.append(Hero());
    for (local day = 0; day < 280; day++) {
        foreach (shop in shops) shop.restock(catalogue);
        foreach (hero in heroes) {
            hero.gold += 60 + random(90);
            hero.visit(pick(shops));
            hero.tidy(recipes);
            sum = (sum * 31 + hero.gold + hero.health + hero.refusals) % 1000003;
        }
        sum += ledger.balance(pick(shops).name + "/" + pick(kinds));
    }
    return sum + ledger.letters;
}
