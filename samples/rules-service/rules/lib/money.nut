// Amounts are whole yen.
return {
    function percent(amount, rate) { return amount * rate / 100 }
    function total(items) {
        local sum = 0
        foreach (item in items) sum += item.price * item.count
        return sum
    }
}
