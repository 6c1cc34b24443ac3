/** Sells one kind of thing, with every tenth piece free. */
class Shop {
    price = 0
    stock = 0

    constructor(price, stock) {
        this.price = price
        this.stock = stock
    }

    /** Takes the pieces from the stock, and gives the bill. */
    function sell(count) {
        if (count > stock) throw format("only %d left", stock)
        stock -= count
        if (stock == 0) Game.Announce("売り切れ!")
        return { count = count, free = count / 10, total = (count - count / 10) * price }
    }

    function restock(count) {
        stock += count
    }
}
