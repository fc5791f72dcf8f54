//go:build browsers && linux

package main

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/web/site"
)

// informer goes in the test's copy of the game's page. It answers the post's questions, which the
// browser would not let it ask across origins, and notes each frame and each use of a store.
const informer = recorder + `
	addEventListener("message", async (event) => event.ports[0].postMessage(await eval(event.data)));
	window.drawn = 0;
	const request = requestAnimationFrame.bind(window);
	window.requestAnimationFrame = (frame) => request((time) => (drawn++, frame(time)));
	window.touched = [];
	for (const [owner, name] of [[window, "indexedDB"], [window, "localStorage"], [window, "caches"], [navigator, "serviceWorker"]]) {
		if (location.search.includes("embed")) Object.defineProperty(owner, name, { get: () => void touched.push(name) });
	}`

// blog is a post on one site, whose figures come from another.
type blog struct {
	visitor
	game      string
	downloads atomic.Int32
}

func newBlog(v visitor) *blog {
	b := &blog{visitor: v}
	files := maps.Clone(built())
	files["index.html"] = bytes.Replace(files["index.html"], []byte("</head>"), []byte("<script>"+informer+"</script></head>"), 1)
	counting := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "game.bin") {
			b.downloads.Add(1)
		}
		files.ServeHTTP(w, r)
	})
	b.game = host(v.t, func() http.Handler { return counting }).URL
	return b
}

// publish opens a post, at an address that is another site's to a browser.
func (b *blog) publish(html string) {
	html = strings.ReplaceAll(html, `src="index.html`, `src="`+b.game+"index.html")
	post := site.Site{"index.html": []byte(html), "icon.png": built()["icon.png"]}
	b.check(b.remote.navigate(strings.Replace(host(b.t, func() site.Site { return post }).URL, "127.0.0.1", "localhost", 1)))
	b.eval(`(window.typed = "", addEventListener("keydown", (event) => typed += event.key))`)
}

// framed is the page in one of a post's frames.
type framed struct {
	remote
	element string
}

func (f framed) evaluate(promise string) (string, error) {
	return f.remote.evaluate(fmt.Sprintf(`new Promise((answer) => {
		const channel = new MessageChannel();
		channel.port1.onmessage = (event) => answer(event.data);
		setTimeout(answer, 10000, "no answer");
		%s.contentWindow.postMessage(%q, "*", [channel.port2]);
	})`, f.element, promise))
}

// scrollTo brings a frame to the top of the window, and returns a visitor inside it.
func (b *blog) scrollTo(index int) visitor {
	element := fmt.Sprintf(`document.querySelectorAll("iframe")[%d]`, index)
	b.eval(element + ".scrollIntoView()")
	time.Sleep(time.Second) // for a lazy frame to load
	inside := visitor{b.t, framed{b.remote, element}}
	inside.await(`window.qmazeFigure !== undefined`)
	b.frames()
	return inside
}

// middleOf returns where in the window something in a frame is.
func (b *blog) middleOf(inside visitor, element string) (at ui.Point) {
	var corner ui.Point
	testkit.Must(fmt.Sscan(b.eval("((r) => `${r.x} ${r.y}`)("+inside.remote.(framed).element+".getBoundingClientRect())"), &corner.X, &corner.Y))
	testkit.Must(fmt.Sscan(inside.eval("((r) => `${r.x + r.width / 2} ${r.y + r.height / 2}`)("+element+".getBoundingClientRect())"), &at.X, &at.Y))
	return at.Plus(corner.X, corner.Y)
}

func (b *blog) click(inside visitor, element string) {
	b.check(b.remote.(mouse).click(b.middleOf(inside, element)))
}

// start presses a figure's still, and waits for the game.
func (b *blog) start(index int) visitor {
	inside := b.scrollTo(index)
	b.click(inside, `document.getElementById("start")`)
	inside.await(`document.getElementById("cover").hidden`)
	inside.look()
	return inside
}

// wantScroll checks that doing something moves the post down.
func (b *blog) wantScroll(do func()) {
	b.t.Helper()
	before := b.eval("scrollY")
	do()
	b.await("scrollY > " + before)
	time.Sleep(time.Second) // for it to come to rest
}

// mouse is a real one, whose events the browser acts on.
type mouse interface {
	click(at ui.Point) error
	wheel(at ui.Point) error
}

const wheelPixels = 60

func clickActions(at ui.Point) []object {
	return []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}

func wheelActions(at ui.Point) []object {
	return []object{{"type": "wheel", "id": "wheel", "actions": []object{
		{"type": "scroll", "x": int(at.X), "y": int(at.Y), "deltaX": 0, "deltaY": wheelPixels},
	}}}
}

func (f *firefox) click(at ui.Point) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": clickActions(at)}, new(any))
}

func (f *firefox) wheel(at ui.Point) error {
	return f.call("input.performActions", object{"context": f.tab, "actions": wheelActions(at)}, new(any))
}

func (w *webKit) click(at ui.Point) error {
	return w.call("/actions", object{"actions": clickActions(at)}, new(any))
}

func (w *webKit) wheel(at ui.Point) error {
	return w.call("/actions", object{"actions": wheelActions(at)}, new(any))
}

func (b *tab) click(at ui.Point) error { return chromedp.Do(b.ctx, chromedp.MouseClickXY(at.X, at.Y)) }

func (b *tab) wheel(at ui.Point) error {
	// Chromium demands a DeltaX, and one of 0 would be left out of the call.
	_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: at.X, Y: at.Y, DeltaX: 1, DeltaY: wheelPixels})
	return err
}

func TestFiguresInChromium(t *testing.T) {
	const pageDown = "\u0307" // as chromedp spells it
	tryFigures(newTab(t, 640, 440).visitor, pageDown)
}

// webDriverPageDown is that key, as WebDriver spells it.
const webDriverPageDown = "\ue00f"

func TestFiguresInFirefox(t *testing.T) { tryFigures(newFirefox(t), webDriverPageDown) }

func TestFiguresInWebKit(t *testing.T) { tryFigures(newWebKit(t), webDriverPageDown) }

// The example's figures.
const playFigure, watchFigure, crowdFigure = 0, 1, 2

const canvas = `document.querySelector("canvas")`

// tryFigures reads the example post, from top to bottom.
func tryFigures(v visitor, pageDown string) {
	b := newBlog(v)
	b.publish(string(built()["example.html"]))
	entries := b.eval("history.length")
	for index := range 3 {
		b.scrollTo(index).await(`document.querySelector("#start img:not(.icon)")?.naturalWidth > 300`)
	}
	if n := b.downloads.Load(); n != 0 {
		b.t.Errorf("the game was downloaded %d times before any press", n)
	}

	watch := b.start(watchFigure)
	watch.await(control("Run") + `?.ariaLabel === "Pause"`)
	watch.want(`[...document.querySelectorAll("#controls > *")].map((e) => e.dataset.name).slice(0, 4)`, "Run,Forget,Show its best,Speed")
	b.wantScroll(func() { b.check(b.remote.(mouse).wheel(b.middleOf(watch, canvas))) })
	b.click(watch, control("Run"))
	watch.await(control("Run") + `.ariaLabel === "Run"`)
	b.keys("n")
	b.becomes("typed", "n")
	b.want("document.activeElement.tagName", "BODY")

	play := b.start(playFigure)
	b.keys("w")
	play.hear("Up.")
	b.wantScroll(func() { b.keys(pageDown) })

	b.scrollTo(crowdFigure)
	b.keys("a")
	b.becomes("typed", "na") // out of sight, it has given the keys back

	crowd := b.start(crowdFigure)
	drawn := play.eval("drawn")
	time.Sleep(3 * time.Second)
	play.want("drawn <= 1 + "+drawn, "true") // out of sight, it gets only the frame that it had asked for
	b.scrollTo(playFigure).await("drawn > 1 + " + drawn)

	if n := b.downloads.Load(); n != 1 {
		b.t.Errorf("three figures downloaded the game %d times", n)
	}
	b.want("history.length", entries)
	for _, inside := range []visitor{play, watch, crowd} {
		inside.want("[...touched, ...thrown, ...(history.state ? ['history'] : [])]", "")
	}
	tryTwoFiguresInSight(b)
	tryOddFrames(b)
}

// tryTwoFiguresInSight presses a figure that takes no keys while another has them.
func tryTwoFiguresInSight(b *blog) {
	b.publish(string(built()["example.html"]) + `<style>iframe { position: fixed; top: 0; left: 0; width: 320px; height: 380px; }</style>`)
	b.eval(`((frames) => (frames[1].style.left = "330px", frames[2].remove()))(document.querySelectorAll("iframe"))`)
	play := b.start(playFigure)
	b.keys("w")
	play.hear("Up.")
	b.start(watchFigure)
	b.keys("a")
	b.becomes("typed", "a")
}

// tryOddFrames opens a figure with a broken link and markup for a caption, and the whole game.
func tryOddFrames(b *blog) {
	const caption = `"></iframe><img src=x onerror="thrown.push(1)"> é`
	broken := figure.Snippet{Site: b.game, Language: "en", Link: "#qmaze5.eJyq", Caption: caption, Height: 300}
	b.publish(`<link rel="icon" href="icon.png">` + broken.HTML() + `<iframe src="index.html" width="400" height="380"></iframe>`)
	b.want(`[frames.length, document.querySelector("iframe").title]`, "2,"+caption)
	b.scrollTo(0).want(`document.querySelector("#start span").textContent`, caption)
	inside := b.start(0)
	inside.hear("cut off or damaged")
	inside.want("thrown", "")

	whole := b.scrollTo(1)
	whole.hear(mazeGreeting)
	whole.want(`((link) => [link.href, link.target])(document.querySelector("#advice a"))`, b.game+"index.html,_blank")
	whole.await(canvas + `.getBoundingClientRect().bottom <= document.getElementById("advice").getBoundingClientRect().top + 1`)
	b.click(whole, `document.querySelector("#advice button")`)
	whole.await(canvas + ".clientHeight === innerHeight")
}

func TestAFingerScrollsThePostOverAFigure(t *testing.T) {
	phone := newTab(t, 320, 560, chromedp.EmulateTouch)
	b := newBlog(phone.visitor)
	b.publish(string(built()["example.html"]))
	b.want("document.documentElement.scrollWidth <= innerWidth", "true")
	play := b.start(playFigure)
	up := b.middleOf(play, control("Move Up"))
	phone.touch(up, up)
	play.hear("Up.")

	from := b.middleOf(play, canvas)
	b.wantScroll(func() {
		phone.fingers("touchStart", from)
		for moved := 20.0; moved <= 120; moved += 20 {
			phone.fingers("touchMove", from.Plus(0, -moved))
			b.frames()
		}
		phone.fingers("touchEnd")
	})
	play.want(`said.filter((line) => line.startsWith("Up.")).length`, "1")
}

func TestFiguresPressedTogetherShareOneDownload(t *testing.T) {
	b := newBlog(newTab(t, 640, 440).visitor)
	snippet := regexp.MustCompile(`(?s)<iframe.*?</iframe>`).Find(built()["example.html"])
	const figures = 5
	b.publish(`<link rel="icon" href="icon.png">` + strings.Repeat(string(snippet), figures))
	var all []visitor
	for index := range figures {
		all = append(all, b.scrollTo(index))
	}
	for _, inside := range all {
		inside.eval(`document.getElementById("start").click()`)
	}
	for _, inside := range all {
		inside.hear("The Cliff, play.")
	}
	if n := b.downloads.Load(); n != 1 {
		t.Errorf("the game was downloaded %d times", n)
	}
	b.want("document.activeElement.tagName", "BODY") // none took the focus as it loaded
}
