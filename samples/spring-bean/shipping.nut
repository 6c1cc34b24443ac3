// Implements SpringBean.Shipping. Spring loads this file again when it changes.
local perKilogram = { JP = 300, NZ = 1100 }

function cost(country, kilograms) {
    if (!(country in perKilogram)) throw "we do not ship to " + country
    return 500 + perKilogram[country] * kilograms
}
