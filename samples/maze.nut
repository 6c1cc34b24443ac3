// Finds the shortest way through a maze. Shows classes, generators and tables.

class Maze {
    rows = null

    constructor(rows) { this.rows = rows }

    function find(mark) {
        foreach (y, row in rows) {
            local x = row.find(mark)
            if (x != null) return { x = x, y = y, from = null }
        }
        throw "the maze has no " + mark
    }

    function neighbours(cell) {
        foreach (step in [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
            local x = cell.x + step[0], y = cell.y + step[1]
            if (rows[y][x] != '#') yield { x = x, y = y, from = cell }
        }
    }

    // The last cell of the way, whose `from` links lead back to the start.
    function solve() {
        local queue = [find("S")], seen = {}
        for (local i = 0; i < queue.len(); i++) {
            local cell = queue[i], key = cell.x + "," + cell.y
            if (rows[cell.y][cell.x] == 'E') return cell
            if (key in seen) continue
            seen[key] <- true
            foreach (next in neighbours(cell)) queue.append(next)
        }
        throw "there is no way out"
    }

    function mark(cell) {
        local row = rows[cell.y]
        rows[cell.y] = row.slice(0, cell.x) + "." + row.slice(cell.x + 1)
    }
}

local maze = Maze([
    "###############",
    "#S  #     #   #",
    "### # ### # # #",
    "#   #   #   # #",
    "# ##### ##### #",
    "#       #E    #",
    "###############",
])

local steps = 1
for (local cell = maze.solve().from; cell.from != null; cell = cell.from) {
    maze.mark(cell)
    steps++
}
foreach (row in maze.rows) print(row + "\n")
print(steps + " steps\n")
