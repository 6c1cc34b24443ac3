// What random programs do to objects, in either dialect. It needs watch(), look(), glance(), scrub(), enter() and leave().
pool <- array(6)
global <- null
fuel <- 300

class Node {
    a = null
    b = null
    constructor(x) { a = x }
    function get() { return a }
    function setGlobal(x) { global = x }
    function _cloned(original) { ::glance() }
    function _add(x) { ::glance(); return x }
}
class Pair extends Node {
    constructor(x, y) { ::Node.constructor.call(this, x); b = y; ::glance() }
    function _get(key) { if (key == "other") return b; throw null }
    function _set(key, x) { if (key == "other") return b = x; throw null }
    function _nexti(previous) { return previous == null ? "a" : previous == "a" ? "other" : null }
}
hooks <- {
    function _newslot(key, x) { rawset("kept", x) }
    function _delslot(key) { return rawdelete("a") }
}

function isObject(x) { return x != null && type(x) != "integer" && type(x) != "weakref" }
function weak(x) { return isObject(x) ? x.weakref() : x }
function first(x, y) { return x }
function second(x, y) { return y }
function last(...) { return VARARGS }
function start(f, x) { local g = f(x); return g }
function bind(f, x) {
    local bound = type(x) == "table" || type(x) == "instance" ? f.bindenv(x) : null
    return bound ? watch(bound) : f
}
function copy(x) {
    local kind = type(x)
    if (kind == "array" || kind == "table" || kind == "instance") x = watch(clone x)
    return x
}
function list(x) { return type(x) == "array" ? x : watch([x, null]) }
function sorted(x, f) {
    local own = x.slice(0)
    own.sort(function(a, b) : (f) { f(a, b); return 0 })
    return own
}
function elements(x) { return type(x) == "array" ? x.slice(0) : type(x) == "instance" && x instanceof Pair ? x : [x] }

function get(x, n) {
    switch (type(x)) {
    case "array": return x.len() ? x[n % x.len()] : null
    case "table": return n % 2 && "a" in x ? x.a : "b" in x ? x["b"] : null
    case "instance": return x instanceof Node ? (n % 2 ? x.a : x.b) : x.f
    case "class": return n % 2 ? x.f : x.s
    case "weakref": return x.ref()
    }
    return x
}

function put(x, n, y) {
    switch (type(x)) {
    case "array": putInArray(x, n, y); break
    case "table": putInTable(x, n, y); break
    case "instance": putInInstance(x, n, y); break
    case "class": putInClass(x, n, y); break
    }
}
function putInArray(x, n, y) {
    local size = x.len()
    if (size == 0) return x.push(y)
    switch (n % 12) {
    case 0: x.append(y); break
    case 1: x.insert(n % size, y); break
    case 2: x.pop(); break
    case 3: x.remove(n % size); break
    case 4: x.resize(n % 5, y); break
    case 5: if (size < 8) x.extend([y, y]); break
    case 6: x.clear(); break
    case 7: x.reverse(); break
    case 8: x[0.0] = y; break
    case 9: try { x.insert(size + 1, y) } catch (e) {} break
    default: x[n % size] = y
    }
}
function putInTable(x, n, y) {
    try {
        switch (n % 13) {
        case 0: x.a <- y; break
        case 1: x.b = y; break
        case 2: x["" + "b"] <- y; break
        case 3: delete x.a; break
        case 4: x.rawset("a", y); break
        case 5: x.rawdelete("b"); break
        case 6: x.clear(); break
        case 7: if (isObject(y)) x[y] <- y; break
        case 8: if (isObject(y)) x.rawdelete(y); break
        case 9: if (y == null || type(y) == "table") SET_DELEGATE(y); break
        case 10: SET_DELEGATE(hooks); break
        case 11: if (isObject(y)) x.rawset(y, 1); break
        default: x["" + "a"] = y
        }
    } catch (e) {}
}
function putInInstance(x, n, y) {
    if (!(x instanceof Node)) x.f = y
    else if (n % 5 == 0) x.a = y
    else if (n % 5 == 1) x["" + "b"] = y
    else if (n % 5 == 2 && x instanceof Pair) x.other = y
    else if (n % 5 == 3 && x.getclass() == Node) x.setGlobal(y)
    else x.a = x + y
}
function putInClass(x, n, y) {
    // A class copies a function that it is given.
    if (type(y) == "function") return
    try {
        switch (n % 5) {
        case 0: x.f <- y; break
        case 1: x.setattributes(null, y); break
        case 2: x.setattributes("f", y); break
        case 3: pool[n % 6] = watch(x()); break
        default: pool[n % 6] = watch(class extends x { g = y })
        }
    } catch (e) {}
}

// Runs a function, a generator or a thread.
function use(x, y) {
    local result = null, kind = type(x)
    if (fuel-- < 0) return null
    if (kind == "function") result = x(y)
    else if (kind == "generator" && x.getstatus() == "suspended") result = resume x
    else if (kind == "thread" && x.getstatus() != "running") {
        enter()
        try { result = x.getstatus() == "idle" ? x.call(y) : x.wakeup(y) } catch (e) {}
        leave()
    }
    return result
}
