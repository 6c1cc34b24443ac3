// Edited by the sales team. Prices are in cents.
function price(order) {
    local total = order.unitPrice * order.quantity
    if (order.quantity >= 10) total -= total / 10
    if (order.member) total -= 200
    return total < 0 ? 0 : total
}
