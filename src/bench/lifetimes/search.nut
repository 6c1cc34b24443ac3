// An A* search over a grid, written as OpenTTD's AIs write theirs. The host gives the classes World, TestMode and TileList.
// Before this file, define weakParents, nativeNodes and scriptGuards.

class Heap {
    items = null
    count = 0

    constructor() { items = [] }

    function insert(item, priority) {
        items.append(null)
        local hole = count++
        for (; hole > 0 && priority < items[(hole - 1) / 2].priority; hole = (hole - 1) / 2)
            items[hole] = items[(hole - 1) / 2]
        items[hole] = ::Entry(item, priority)
    }

    function pop() {
        local first = items[0].item
        items[0] = items[--count]
        items.pop()
        for (local hole = 0, child = 1; child < count; child = 2 * hole + 1) {
            if (child + 1 < count && items[child + 1].priority < items[child].priority) child++
            if (items[hole].priority <= items[child].priority) break
            local held = items[hole]
            items[hole] = items[child]
            items[child] = held
            hole = child
        }
        return first
    }
}

class Entry {
    item = null
    priority = 0

    constructor(item, priority) {
        this.item = item
        this.priority = priority
    }
}

class Step {
    previous = null
    tile = 0
    cost = 0
    neighbours = null

    constructor(previous, tile, cost) {
        this.previous = ::weakParents && previous ? previous.weakref() : previous
        this.tile = tile
        this.cost = cost
        if (::nativeNodes) neighbours = ::TileList()
    }
}

// A guard without a native class: the mode lasts while the last guard does.
class ScriptMode {
    constructor() { ::mode = weakref() }
}
mode <- null

class Search {
    open = null
    closed = null
    steps = null
    costOf = null
    estimateOf = null

    constructor(costOf, estimateOf) {
        this.costOf = costOf
        this.estimateOf = estimateOf
        open = ::Heap()
        closed = ::TileList()
        steps = []
    }

    function find(start, goal) {
        open.insert(::Step(null, start, 0), 0)
        while (open.count > 0) {
            local step = open.pop()
            if (closed.has(step.tile)) continue
            closed.add(step.tile)
            if (::weakParents) steps.append(step)
            if (step.tile == goal) return step
            foreach (offset in [1, -1, ::SIZE, -::SIZE]) {
                local tile = step.tile + offset
                if (!::World.isLand(tile) || closed.has(tile)) continue
                local next = ::Step(step, tile, step.cost + costOf(tile))
                open.insert(next, next.cost + estimateOf(tile, goal))
            }
        }
        return null
    }
}

class Planner {
    tileCost = 10

    function cost(tile) {
        local guard = ::scriptGuards ? ::ScriptMode() : ::TestMode()
        if (::scriptGuards && ::mode == null) throw "the guard has gone"
        return tileCost + ::World.height(tile)
    }

    function estimate(tile, goal) {
        return tileCost * (abs(tile % ::SIZE - goal % ::SIZE) + abs(tile / ::SIZE - goal / ::SIZE))
    }

    function plan() {
        local search = ::Search(cost.bindenv(this), estimate.bindenv(this))
        local sum = 0
        for (local step = search.find(::SIZE + 1, ::SIZE * (::SIZE - 1) - 2); step; step = step.previous) sum += step.cost
        return sum + search.closed.count()
    }
}

SIZE <- World.size()

function run() { return Planner().plan() }
