// The page inside another page: as a live figure (see game/files/figure), or as the whole game.
// It comes before the game starts, so its listeners hear every event before the game's do.
"use strict";

// A figure's part in loading, for loader.js. It is null in the whole game.
window.qmazeFigure = (() => {
  const { say } = window.qmazeLanguage;
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  // An element with one of the page's words, which follows a change of language.
  function worded(tag, word, properties) {
    const made = element(tag, { ...properties, textContent: say(word) });
    made.dataset.say = word;
    return made;
  }
  const addStyle = (textContent) => document.head.append(element("style", { textContent }));
  const hear = (name, listener) => addEventListener(name, listener, { capture: true, passive: name !== "mousedown" });
  // The browser then does what it would with no game here.
  const keepFromGame = (event) => event.stopImmediatePropagation();
  const giveKeysToPage = () => parent.focus();

  // Safari is reported to keep a framed site's store only until it quits.
  function adviseOwnTab() {
    addStyle(`
      html { display: flex; flex-direction: column; }
      body { flex: 1; min-height: 0; }
      #advice { position: relative; z-index: 2; display: flex; align-items: center; padding-left: 10px; background: #ffd25e; color: #1d1605; font: 13px/1.3 system-ui, sans-serif; }
      #advice p { flex: 1; margin: 5px 0; }
      #advice a { color: inherit; font-weight: bold; }
      #advice button { width: 44px; align-self: stretch; border: 0; background: none; color: inherit; font-size: 20px; cursor: pointer; }`);
    const link = worded("a", "ownTab", { href: location.href, target: "_blank", rel: "noopener" });
    const words = element("p");
    const close = element("button", { textContent: "×", ariaLabel: say("close") });
    const advice = element("aside", { id: "advice" });
    words.append(worded("span", "framed"), " ", link);
    advice.append(words, close);
    document.documentElement.append(advice); // beside the body, which the game fills
    close.onclick = () => {
      advice.remove();
      dispatchEvent(new Event("resize"));
    };
    for (const name of ["keydown", "pointerdown"]) {
      hear(name, (event) => advice.contains(event.target) && keepFromGame(event));
    }
  }

  const controls = new URLSearchParams(location.search).get("embed")?.split(",");
  if (!controls) {
    if (window !== top) adviseOwnTab();
    return null;
  }
  const takesKeys = controls.includes("keys");

  // Shows the still picture under a button, and waits for a press.
  function showStill() {
    addStyle(`
      html, body { overscroll-behavior: auto; }
      canvas { touch-action: manipulation; }
      #controls > [role=slider] { pointer-events: auto; touch-action: pan-y pinch-zoom; }
      #cover { display: flex; flex-direction: column; align-items: center; gap: 8px; padding: 8px; }
      #cover > :not(#start, #status, #progress) { display: none; }
      #cover #status { margin: 0; font-size: 14px; }
      #start { display: flex; flex: 1; flex-direction: column; align-items: center; gap: 8px; width: 100%; min-height: 0; padding: 0; border: 0; outline: none; background: none; color: inherit; font: 14px/1.3 system-ui, sans-serif; cursor: pointer; }
      #start img { flex: 1; width: 100%; min-height: 0; object-fit: contain; }
      #start img.icon { object-fit: scale-down; }
      #start span { max-height: 3.9em; overflow: hidden; overflow-wrap: anywhere; flex: none; }
      #start b { padding: 0 28px; border-radius: 9px; background: #ffd25e; color: #1d1605; font-size: 16px; line-height: 44px; }
      #start b::before { content: ""; display: inline-block; margin-right: 9px; border: solid transparent; border-width: 6px 0; border-left: 11px solid; }
      #start:focus-visible b { outline: 2px solid #888; outline-offset: 2px; }
      #start[aria-disabled] { cursor: default; }
      #start[aria-disabled] b { display: none; }`);
    const given = new URLSearchParams(location.hash);
    const still = (given.get("still") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const picture = element("img", { alt: "", draggable: false, src: `data:image/png;base64,${still}` });
    const showIcon = () => Object.assign(picture, { className: "icon", src: document.querySelector("#cover > img").src });
    picture.addEventListener("error", showIcon, { once: true });
    const start = element("button", { id: "start" });
    start.append(picture, element("span", { textContent: given.get("caption") }), worded("b", "startFigure"));
    document.getElementById("cover").prepend(start);
    document.querySelector("body > p.spoken").remove(); // it lists the whole game's keys

    const meters = [document.getElementById("progress"), document.getElementById("status")];
    meters.forEach((meter) => (meter.hidden = true));
    return new Promise((resolve) => start.addEventListener("click", () => {
      start.setAttribute("aria-disabled", true);
      meters.forEach((meter) => (meter.hidden = false));
      resolve();
    }, { once: true }));
  }

  // Whether a key is meant for whatever has the focus in the figure.
  function isOurs({ key, code, target, ctrlKey, metaKey, altKey }) {
    const presses = key === "Enter" || key === " ";
    const isArrow = key.startsWith("Arrow");
    if (ctrlKey || metaKey || altKey) return false;
    if (target.matches("#controls > [role=slider]")) return isArrow || key === "Home" || key === "End";
    if (target.matches("#controls > *") && presses) return true;
    return takesKeys && (isArrow || presses || /^(Key[A-Z]|Digit\d)$/.test(code));
  }

  // Scrolling, keys, the focus and the history stay the page's.
  function leaveThePageAlone() {
    for (const name of ["wheel", "touchstart", "touchmove", "touchend", "contextmenu", "dragover", "drop"]) hear(name, keepFromGame);
    hear("keydown", (event) => {
      if (event.key === "Escape") giveKeysToPage();
      if (!isOurs(event)) keepFromGame(event);
    });
    if (!takesKeys) {
      window.focus = () => {};
      hear("mousedown", (event) => {
        keepFromGame(event);
        event.preventDefault(); // a press would move the focus into this frame
        giveKeysToPage(); // another figure may have them
      });
    }
    hear("hashchange", (event) => {
      keepFromGame(event);
      location.reload(); // the page has put another figure here
    });
    window.qmazeBack = { attach() {}, setCanGoBack() {} };

    const { uncover } = qmazePage;
    Object.assign(qmazePage, {
      forgetLink() {},
      async keepOffline() {},
      mustWarnOfForgetting: () => false,
      uncover() {
        // The button that is going hands on the focus, if the reader has left it there.
        const hadFocus = document.hasFocus();
        uncover();
        if (hadFocus) document.querySelector("canvas").focus({ preventScroll: true });
      },
    });
  }

  // The game works only in its frames, so holding those back stops it where it is.
  function restOutOfSight() {
    const request = requestAnimationFrame.bind(window);
    const held = [];
    let inSight = true;
    window.requestAnimationFrame = (frame) => (inSight ? request(frame) : held.push(frame));
    new IntersectionObserver((changes) => {
      inSight = changes.at(-1).isIntersecting;
      if (inSight) {
        held.splice(0).forEach((frame) => request(frame));
        return;
      }
      dispatchEvent(new Event("blur")); // which pauses a game in real time
      if (document.hasFocus()) giveKeysToPage();
    }).observe(document.documentElement);
  }

  // Yields the figures of this site in a window and in all its frames.
  function* figuresIn(view) {
    try {
      if (view.qmazeFigure) yield view.qmazeFigure;
    } catch {
      // It is another site's, but its frames may be ours.
    }
    for (let i = 0; i < view.length; i++) yield* figuresIn(view[i]);
  }

  leaveThePageAlone();
  restOutOfSight();
  return {
    pressed: showStill(),
    game: new URL(document.body.dataset.game, location.href).href,
    // The promise of the compiled game, if this is the figure that fetches it.
    program: null,

    // Returns the compiled game. Figures on one page hand it to each other directly, which
    // needs no cache and no storage. Only the first to be pressed calls download.
    async share(download) {
      const first = [...figuresIn(top)].find((figure) => figure.game === this.game && figure.program);
      if (first) {
        document.getElementById("progress").removeAttribute("value");
        return first.program.catch(() => this.share(download));
      }
      const program = new Promise((resolve, reject) => {
        addEventListener("pagehide", reject); // or the others would wait for ever
        download().then(({ wasm }) => WebAssembly.compile(wasm)).then(resolve, reject);
      });
      this.program = program;
      program.catch(() => (this.program = null));
      return program;
    },
  };
})();
