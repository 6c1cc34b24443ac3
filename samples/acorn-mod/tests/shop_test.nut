dofile("src/shop.nut")

local shop

beforeEach(function() {
    shop = Shop(0.1, 20)
    Game.shown.clear()
})

test("every tenth piece is free", function() {
    local bill = shop.sell(10)
    assertEqual(bill.free, 1)
    assertNear(bill.total, 0.9)
})

test("the last piece is announced", function() {
    shop.sell(20)
    assertEqual(Game.shown, ["売り切れ!"])
})

test("it cannot sell what it does not have", function() {
    assertThrows(@() shop.sell(21), "only 20 left")
})
