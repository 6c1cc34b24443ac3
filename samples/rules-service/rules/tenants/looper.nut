// A mistake that limit.time ends.
return function(order) { while (true) {} }
