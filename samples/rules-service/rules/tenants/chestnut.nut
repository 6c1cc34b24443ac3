local price = require("../lib/pricing")

return @(order) price(order, 20)
