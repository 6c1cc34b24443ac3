function foo(i, f, s) {
    print("Called foo(), i=" + i + ", f=" + f + ", s='" + s + "'\n");
}

function callNatives() {
    local count = printTypes(1, 2.5, "text", [], {}, foo, null);
    print(count + " values, counting this\n");

    local pair = Pair();
    pair.first = 3;
    pair.second = 4;
    foreach (name, value in pair) {
        print(name + " = " + value + "\n");
    }

    try {
        pair.third = 5;
    } catch (e) {
        print(e + "\n");
    }
}
