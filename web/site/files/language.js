// Chooses the language, fetches it for the game, and puts the page's own words in it; see
// web/site/languages.go and game/host/languages_js.go.
"use strict";

window.qmazeLanguage = (() => {
  const all = "@LANGUAGES@";
  const english = all[0];
  // The game stores the menu's choice. This copy lets the page begin in it before the game has loaded.
  const rememberedKey = "qmaze-language";
  // A fetch that is stuck must end, so that it can be tried again.
  const patience = 60_000;
  // By tag: a language's file, an Error, or undefined while it is on its way.
  const fetched = new Map();
  let shown = english;

  // Finds "pt" for "pt-BR", unless there is a "pt-BR".
  function find(wanted) {
    const tag = (wanted ?? "").toLowerCase().replaceAll("_", "-");
    const base = (full) => full.split("-")[0];
    return all.find((language) => language.tag.toLowerCase() === tag) ?? all.find((language) => base(language.tag) === base(tag));
  }

  function remembered() {
    if (new URLSearchParams(location.search).has("embed")) return null; // a figure leaves the reader's store alone
    try {
      return localStorage.getItem(rememberedKey);
    } catch {
      return null; // the page may have no store
    }
  }

  function best(chosen) {
    const asked = new URLSearchParams(location.search).get("lang");
    return ([asked, chosen, remembered(), ...navigator.languages].map(find).find(Boolean) ?? english).tag;
  }

  function withoutLanguage(address) {
    const url = new URL(address);
    url.search = url.search.slice(1).split("&").filter((part) => part.split("=")[0] !== "lang").join("&");
    return url.href;
  }

  // Returns one of the page's words, with its blanks filled.
  const say = (name, blanks = {}) => shown.words[name].replace(/\{(\w+)\}/g, (blank, key) => blanks[key] ?? blank);

  function show(tag) {
    shown = find(tag);
    document.documentElement.lang = shown.tag;
    for (const element of document.querySelectorAll("[data-say]")) {
      const text = say(element.dataset.say);
      if (element.dataset.sayIn) element.setAttribute(element.dataset.sayIn, text);
      else element.textContent = text;
    }
  }

  async function download(tag) {
    const address = `language-${tag}.bin?v=@VERSION@`;
    const response = await fetch(address, { signal: AbortSignal.timeout(patience) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const packed = await response.blob();
    const file = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    qmazePage.keepOffline(address, packed).catch(() => {}); // plain http has no offline cache
    return new Uint8Array(file);
  }

  function begin(tag) {
    if (tag === english.tag || fetched.has(tag)) return;
    fetched.set(tag, undefined);
    download(tag).catch((error) => new Error(error.message)).then((result) => fetched.set(tag, result));
  }

  show(best());
  return {
    all,
    best,
    say,
    show,
    withoutLanguage,
    number: (value, places) => value.toLocaleString(shown.tag, { minimumFractionDigits: places, maximumFractionDigits: places }),

    // Begins to fetch the language that the game is likely to ask for.
    prefetch: () => begin(shown.tag),

    // Returns what has come of a language, and then forgets it, so that a failure can be tried again.
    take(tag) {
      begin(tag);
      const result = fetched.get(tag);
      if (result) fetched.delete(tag);
      return result;
    },

    remember(tag) {
      try {
        history.replaceState(history.state, "", withoutLanguage(location.href)); // or a reload would undo the choice
        localStorage.setItem(rememberedKey, tag);
      } catch {
        // A sandboxed iframe may do neither.
      }
    },
  };
})();
