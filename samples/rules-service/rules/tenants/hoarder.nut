// A mistake that limit.memory ends.
local seen = []

return function(order) { while (true) seen.append(clone order) }
