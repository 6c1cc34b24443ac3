package io.donguri.kirikiri;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

class HostClassesTest extends KirikiriFixture {
    @Test
    void eventsRunInOrderOnAVirtualClock() throws ScriptException {
        assertEquals("urgent 0,plain 0,frame 16,timer 3600000,timer 7200000", eval("""
                var log = [], start = System.getTickCount();
                function note(what) { log.add(what + ' ' + (System.getTickCount() - start)); }
                var timer = new Timer(function { note('timer'); }, ''), never = new Timer(function { note('never'); }, '');
                timer.interval = 3600000; timer.enabled = never.enabled = true; never.interval = 0;
                var plain = new AsyncTrigger(function { note('plain'); }, ''), urgent = new AsyncTrigger(function { note('urgent'); }, '');
                var dropped = new AsyncTrigger(function { note('dropped'); }, '');
                urgent.mode = atmExclusive; plain.trigger(); plain.trigger(); urgent.trigger(); dropped.trigger(); dropped.cancel();
                function frame() { note('frame'); System.removeContinuousHandler(frame); }
                System.addContinuousHandler(frame);
                Kirikiri.advance(7200000);
                invalidate timer;
                Kirikiri.advance(7200000);
                log.join(',')"""));
    }

    @Test
    void aScriptThatSpinsOnTheClockGetsThere() throws ScriptException {
        assertEquals("1", eval("var end = System.getTickCount() + 500; while (System.getTickCount() < end) {} 1"));
    }

    @Test
    void propertiesAreRealAndATransitionExchangesItsLayers() throws ScriptException {
        assertEquals("14 0 1 1 1 640", eval("""
                class Mine extends Layer {
                    var done = 0;
                    function Mine { super.Layer(...); }
                    property left { getter { return super.left; } setter(x) { super.left = x * 2; } }
                    function onTransitionCompleted(dest, src) { done++; }
                }
                var window = new Window(), fore = new Mine(window, null), back = new Mine(window, fore), child = new Mine(window, back);
                child.left = '7';
                fore.setSize(640, 480);
                fore.beginTransition('crossfade', true, back, %[time: 500]);
                Kirikiri.advance(499);
                var early = fore.done;
                Kirikiri.advance(1);
                [child.left, early, fore.done, window.primaryLayer === back, child.nodeEnabled, fore.imageWidth].join(' ')"""));
    }

    @Test
    void aThumbnailHasItsRealLengthAndSize() throws Exception {
        assertEquals("5 133", eval("""
                var layer = new Layer(new Window(), null);
                layer.setImageSize(133, 99);
                layer.saveLayerImage('data0.bmp', 'bmp8');
                (Dictionary.saveStruct incontextof %[coins: 5])('data0.bmp', 'zo' + (136 * 99 + 1078));
                layer.setImageSize(1, 1);
                layer.loadImages('DATA0');
                Scripts.evalStorage('data0.bmp', 'o14542').coins + ' ' + layer.imageWidth"""));
    }

    @Test
    void soundsEndUnlessTheyLoopAndWhatIsMissingIsNamed() throws ScriptException {
        assertEquals("stop,play,faded 5,stop,play", eval("""
                var log = [], sound = new WaveSoundBuffer(null);
                sound.onStatusChanged = function(status) { log.add(status); };
                sound.onFadeCompleted = function { log.add('faded ' + sound.volume); };
                sound.open('rain.ogg'); sound.play(); sound.fade(5, 100);
                Kirikiri.advance(5000);
                sound.looping = true; sound.play();
                Kirikiri.advance(5000);
                log.join(',')"""));
        assertTrue(
                eval("Kirikiri.stubPlugin('a.dll'); Plugins.link('A.DLL'); Plugins.link('menu.dll'); Plugins.link('b.dll'); Kirikiri.notices.join('|')")
                        .matches("the sound 'rain.ogg' is missing\\|the plug-in b.dll is missing[^|]*"));
    }

    @Test
    void thePluginsThatAreWrittenAnewWork() throws ScriptException {
        assertEquals("a|b,\"c\r\nd| 1 2", eval("""
                Plugins.link('csvParser.dll'); Plugins.link('scriptsEx.dll'); Plugins.link('fstat.dll');
                var csv = new CSVParser();
                csv.init('a,"b,""c\\nd",\\n');
                csv.getNextLine().join('|') + ' ' + Scripts.equalStruct(Scripts.clone([%[a: 1]]), [%[a: 1]]) + ' ' + Scripts.getObjectCount(%[a: 1, b: 2])"""));
    }

    @Test
    void aBitmapKeepsItsSize() throws ScriptException {
        assertEquals("40 30 40 30 1 0", eval("""
                (new Bitmap(40, 30)).save('a.bmp');
                var layer = new Layer(new Window(), null), later = new Bitmap(), failed;
                layer.copyFromBitmapToMainImage(new Bitmap('A'));
                later.onLoaded = function(meta, async, error) { global.failed = error; };
                later.loadAsync('a.bmp');
                var loading = later.loading;
                Kirikiri.advance(1);
                ImageFunction.flipLR(later);
                [layer.imageWidth, layer.imageHeight, later.width, Bitmap.loadHeader('a.bmp').height, loading, failed].join(' ')"""));
    }

    @Test
    void rectanglesAreComputed() throws ScriptException {
        assertEquals("1 5 5 0 0 1 24", eval("""
                var a = new Rect(0, 0, 10, 10), b = new Rect(a), font = new Font();
                b.addOffset(5, 5);
                [a.clip(b), a.left, a.width, a.includedPos(10, 5), a.intersects(new Rect()), a.included(b),
                 font.getGlyphDrawRect('あい').width].join(' ')"""));
    }

    @Test
    void aModalLayerDisablesTheOthersUntilItIsHidden() throws ScriptException {
        assertEquals("0 1 1", eval("""
                var window = new Window(), base = new Layer(window, null), dialog = new Layer(window, base), yes = new Layer(window, dialog);
                dialog.setMode();
                var during = base.nodeEnabled + ' ' + yes.nodeEnabled;
                dialog.visible = false;
                during + ' ' + base.nodeEnabled"""));
    }

    @Test
    void aWindowHasADrawDeviceFromTheStart() throws ScriptException {
        assertEquals("1", eval("""
                var window = new Window();
                window.drawDevice.preferredDrawer = Window.PassThroughDrawDevice.dtDrawDib;
                window.drawDevice.preferredDrawer"""));
    }

    @Test
    void theProgramIsNamedAfterItsSettings() throws Exception {
        file("Novel.cf", "");
        assertEquals(
                "novel.exe novel.cf",
                eval("Storages.extractStorageName(System.exeName) + ' ' + Kirikiri.list('').join(',')"));
    }

    @Test
    void aPluginIsNamedOnceInAnyCase() throws ScriptException {
        assertEquals(
                "1",
                eval(
                        "Storages.isExistentStorage('gfxEffect.dll'); Plugins.link('gfxeffect.dll'); Kirikiri.notices.count"));
    }

    @Test
    void oddUsesGiveScriptErrors() {
        assertRefused("has no window", "class Bare extends Layer {} (new Bare()).focus();");
        assertRefused("limit.size", "(new Bitmap(0x7fffffff, 0x7fffffff)).save('huge.bmp');");
    }

    @Test
    void constantsHaveKirikirisValues() throws ScriptException {
        assertEquals(
                "1 2 2 28 128 -21 -4 90 135 2147483672 2 4",
                eval(
                        "[atmExclusive, tkdlVerbose, ltTransparent, omPsExclusion, dfAuto, crHandPoint, crIBeam, VK_Z, VK_F24, clInfoBk, imageTagLayerType.alpha.type, ssCtrl].join(' ')"));
    }
}
