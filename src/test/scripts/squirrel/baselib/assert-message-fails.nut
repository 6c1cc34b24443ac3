// A message whose _tostring throws does not hide the failed assertion.
class Unprintable { function _tostring() { throw "inner" } }
class Printable { function _tostring() { return "explained" } }
foreach (message in [Unprintable(), Printable()]) {
    try { assert(false, message) } catch (error) { print(error + "\n") }
}
