package io.donguri.kirikiri;

import static org.junit.jupiter.api.Assertions.assertEquals;

import javax.script.ScriptException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KagParserTest extends KirikiriFixture {
    @BeforeEach
    void defineReader() throws ScriptException {
        eval("""
                var n = 1;
                class Reader extends KAGParser {
                    var out = '';
                    function Reader() { super.KAGParser(); ignoreCR = true; }
                    function onLabel(label, page) { out += '<' + label + (page === void ? '' : '|' + page) + '>'; }
                    function onScript(text, name, line) { Scripts.exec(text, name, line); }
                    function onJump(tag) { return tag.target != '*never'; }
                    function read() {
                        for (var tag; (tag = getNextTag()) !== void && tag.tagname != 's'; ) {
                            var pairs = [];
                            pairs.assign(tag);
                            out += tag.tagname == 'ch' ? tag.text : '[' + pairs.join(' ').substr(8) + ']';
                        }
                        var all = out;
                        out = '';
                        return all;
                    }
                }
                var p = new Reader();""");
    }

    private String read(String scenario) throws Exception {
        file("a.ks", scenario.replace("¶", "\r\n"));
        return eval("p.loadScenario('A.ks'); p.read()");
    }

    /** A {@code ¶} is a line break. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '^', textBlock = """
            ;c¶森[[x][Tag A = "b`"c" d e='f g']¶@line a=b] => 森[x][tag a b"c d true e f g][line a b]]
            *a|頁¶*|¶*a¶*b => <*a|頁><*a:2|><*a:3><*b>
            [t a=&n+1 b="&void" c=%x][u cond=n==2][v cond="n"] => [t a 2 b  c x][v]
            [if exp=0]a[if exp=1]b[else]c[endif][elsif exp=n]d[else]e[endif][ignore exp=1]f[endignore] => d
            [if exp=0]¶*seen¶[iscript]¶throw 1;¶[endscript]¶[endif] => <*seen>
            [macro name=M][t a=%x b=%y|two][emb exp=mp.x][endmacro][m x=one]! => [t a one b two]one!
            @macro name=m¶@t a=1 * b=2¶@endmacro¶@m c=3 => [t c 3 b 2]
            [emb exp="'[a]'+n"] => [a]1
            [iscript]¶n = 5;¶[endscript]¶[emb exp=n] => 5
            [if exp=1][call target=*sub]b[else]c[endif][s]¶*sub¶a[return] => <*sub>ab
            [jump target=*never]a[jump target=*end]b¶*end => a<*end>
            [call target=*sub]a¶*out¶[emb exp=callStackDepth][s]¶*sub¶[return target=*out] => <*sub><*out>0
            """)
    void tagsComeAsInKirikiri(String scenario, String expected) throws Exception {
        assertEquals(expected, read(scenario));
    }

    @Test
    void lineEndsAreTagsUnlessSomethingSaysOtherwise() throws Exception {
        eval("p.ignoreCR = false");
        assertEquals("a[r eol true]b[p][t]c", read("a¶b\\¶[p]¶@t¶@emb exp='\"c\"'"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '^', textBlock = """
            [tag a=1 => lacks its ']'
            [tag a="1] => lacks its closing quote
            [jump target=x]¶*x => a label's name begins with *
            [jump storage=b.ks] => cannot find the storage 'b.ks'
            [return] => no call to return from
            [endmacro] => has no macro
            [erasemacro name=m] => there is no macro 'm'
            [macro name=m]¶*a => cannot hold a label
            [iscript]¶1; => has no endscript
            *|page => has no name
            [macro name=m][m][endmacro][m] => nested more than 1000 deep
            *a¶[call target=*a] => nested more than 10000 deep
            *a¶[jump target=*a] => limit.steps
            """)
    void aFaultIsNamed(String scenario, String message) throws Exception {
        file("a.ks", scenario.replace("¶", "\n"));
        assertRefused(message, "p.onLabel = function {}; p.loadScenario('a.ks'); p.read()");
    }

    @Test
    void aBookmarkHasKirikirisKeysAndLeadsBackToItsLabel() throws Exception {
        read("[macro name=m]M[endmacro]¶*top¶[if exp=1][call target=*sub][m][endif][s]¶*sub¶x[s][return]");
        assertEquals("*sub 4 a.ks|*top 1 28 -1 1 ffffffff 1|M[macropop]", eval("""
                        (Dictionary.saveStruct incontextof p.store())('mark.kdt');
                        var mark = Scripts.evalStorage('mark.kdt'), call = mark.callStack[0];
                        [mark.curLabel, mark.curLine, mark.storageShortName.toLowerCase()].join(' ') + '|'
                            + [call.label, call.offset, call.pos, call.ExcludeLevel, call.IfLevel, call.ExcludeLevelStack,
                               call.IfLevelExecutedStack].join(' ') + '|' + mark.macros.m"""));
        assertEquals("<*sub>x M", eval("var q = new Reader(); q.restore(mark); q.read() + ' ' + q.read()"));
        assertRefused("has changed", "call.orgLineStr = ''; q.restore(mark); q.read(); q.read()");
        assertRefused("the bookmark is damaged", "mark.macroArgStackDepth = 3; q.restore(mark)");
    }

    @Test
    void aScriptMayGiveTheTextInterruptAndCopy() throws Exception {
        assertEquals("a[interrupt]b1 b", eval("""
                p.onScenarioLoad = function { return 'a[s]b'; };
                p.curStorage = 'none';
                var first = p.read(), q = new Reader();
                q.assign(p);
                p.interrupt();
                first + p.read() + (p.mp === null) + ' ' + q.read()"""));
    }
}
