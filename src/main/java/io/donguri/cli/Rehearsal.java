package io.donguri.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;

/**
 * The fixed workload from which a {@link ClassArchive} is made. It goes through the usual commands in each
 * language, with and without freezing, so that the archive holds their classes whatever the user's first command was.
 */
final class Rehearsal {
    private static final String SQUIRREL = """
            const LIMIT = 20;
            enum Kind { plain, rare }
            class Item {
                name = null; price = 0.5;
                constructor(title) { name = title; }
                function worth(count) { return price * count; }
                function _tostring() { return name; }
            }
            class Gem extends Item { function worth(count) { return price + count / 2; } }
            function upTo(last) { for (local i = 0; i < last; i++) yield i; }
            stock <- { total = 0, items = [] };
            foreach (i in upTo(LIMIT)) {
                local item = i % 2 == Kind.plain ? Item("ore" + i) : Gem(format("gem %d %.1f", i, 1.5));
                stock.items.append(item);
                stock[item.name] <- i;
                if (item instanceof Item) stock.total += item.worth(i);
                switch (typeof item) { case "instance": continue; default: break; }
            }
            stock.items.sort(function(a, b) { return a.name < b.name ? -1 : a.name > b.name ? 1 : 0; });
            local text = "", left = stock.items.len();
            while (left-- > 0 && !("none" in stock)) text += stock.items[left].name.slice(0, 1).toupper();
            foreach (key, value in stock) if (value == null || !key.len()) delete stock[key];
            try { throw "sold out"; } catch (error) { text += error.find("out"); }
            print(split(strip(text + " " + sqrt(stock.total)), " ")[0] + regexp("[a-z]+").match("ore") + "\\n");
            """;

    private static final String TJS2 = """
            class Item {
                var name, price = 0.5;
                function Item(title) { name = title; }
                function worth(count) { return price * count; }
                property label { getter() { return @"${name}!"; } setter(text) { name = text; } }
            }
            class Gem extends Item {
                function Gem(title) { super.Item(...); }
                function worth(count) { return super.worth(count) + count \\ 2; }
            }
            var stock = %[total: 0, items: []];
            for (var i = 0; i < 20; i++) {
                var item = i % 2 == 0 ? new Item("ore" + i) : new Gem("gem %d %.1f".sprintf(i, 1.5));
                stock.items.add(item);
                stock[item.label] = i;
                with (stock) .total += item.worth(i);
                switch (typeof item) { case "Object": continue; default: break; }
            }
            stock.items.sort(function(a, b) { return a.name < b.name; } incontextof stock);
            var text = "", left = stock.items.count;
            while (left-- > 0 && stock.none === void) text += stock.items[left].name.substr(0, 1).toUpperCase();
            if (stock instanceof "Dictionary" || !text.length) delete stock.items;
            try { throw new Exception("sold out"); } catch (error) { text += error.message.indexOf("out"); }
            Debug.message((text + " " + int Math.sqrt(stock.total)).split(" ")[0].replace(/[a-z]+/g, ""));
            """;

    private Rehearsal() {}

    /** Takes an empty folder for its scripts. The exit code is 1 if a command did not end as it should. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Streams streams = new SystemStreams();
        boolean wentWell = rehearse(Files.writeString(folder.resolve("a.nut"), SQUIRREL), streams)
                && rehearse(Files.writeString(folder.resolve("a.nut2"), SQUIRREL), streams)
                && rehearse(Files.writeString(folder.resolve("a.tjs"), TJS2), streams);
        if (!wentWell) {
            System.exit(ExitCode.FAILED);
        }
        // What java -jar does first, and what starts and ends a command.
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            jar.getManifest();
        }
        Main.main(new String[] {"-e", "print(1)"});
    }

    private static boolean rehearse(Path script, Streams streams) {
        String file = script.toString();
        return Main.run(List.of(file), streams) == ExitCode.OK
                && Main.run(List.of("check", file), streams) == ExitCode.OK
                && Main.run(List.of("--freeze=always", file, "-e", "stock.totl();"), streams) == ExitCode.FAILED;
    }
}
