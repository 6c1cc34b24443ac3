local money = require("./money")

// Each tenant runs this code, and has a count of its own.
local quotes = 0

return function(order, discount) {
    local net = money.total(order.items)
    net -= money.percent(net, discount)
    local tax = money.percent(net, taxRate(order.region))
    return { id = order.id, total = net + tax, quote = ++quotes }
}
