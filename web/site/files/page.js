// What the game asks of the page; see game/host/output_js.go.
"use strict";

window.qmazePage = {
  announce(text) {
    // A reader only speaks a change, and two bumps in a row read the same.
    const live = document.getElementById("live");
    live.textContent = live.textContent === text ? text + "\u00a0" : text;
  },

  fail(text) {
    const status = document.getElementById("status");
    status.textContent = text;
    status.className = "failed";
    delete status.dataset.say; // or another language would put "Loading…" back
    document.getElementById("progress").hidden = true;
    document.getElementById("cover").hidden = false;
  },

  uncover() {
    document.getElementById("cover").hidden = true;
  },

  // Safari clears a site's store after seven days of use with no visit. The mark that
  // this has been said goes with it.
  mustWarnOfForgetting() {
    const installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
    if (!navigator.vendor?.startsWith("Apple") || installed) return false;
    try {
      if (localStorage.getItem("qmaze-warned")) return false;
      localStorage.setItem("qmaze-warned", "yes");
      return true;
    } catch {
      return false; // there is no store to lose
    }
  },

  download(name, bytes) {
    // With no type, some browsers add .txt to the name.
    const types = { json: "application/json", csv: "text/csv", svg: "image/svg+xml", png: "image/png" };
    const type = types[name.split(".").pop()] ?? "application/octet-stream";
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  // Reports whether the picker opened. WebKit ignores click() outside an event's own handler.
  pickFile(picked) {
    const input = document.getElementById("picker") ?? document.body.appendChild(document.createElement("input"));
    Object.assign(input, { id: "picker", type: "file", hidden: true, value: "", onchange: () => picked(input.files) });
    try {
      (input.showPicker ?? input.click).call(input);
      return true;
    } catch {
      return false;
    }
  },

  // A link is the same in every language, and opens in its reader's.
  address: () => qmazeLanguage.withoutLanguage(location.href).split("#")[0],

  // Puts a file where worker.js looks for this release's.
  async keepOffline(address, blob) {
    const cache = await caches.open(`qmaze ${new URL(".", location.href)} ${document.body.dataset.version}`);
    await cache.put(address, new Response(blob));
  },

  // Reports whether the text reached the clipboard.
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // Plain http and most iframes have only the older way.
      let filled = false;
      document.oncopy = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
        filled = true;
      };
      const done = document.execCommand("copy");
      document.oncopy = null;
      return done && filled;
    }
  },

  forgetLink() {
    try {
      history.replaceState(history.state, "", location.href.split("#")[0]);
    } catch {
      // A sandboxed iframe may not change its address.
    }
  },
};

// The engine asks every frame, and stops if an iframe's policy makes that throw.
{
  const getGamepads = navigator.getGamepads;
  navigator.getGamepads = () => {
    try {
      return getGamepads.call(navigator);
    } catch {
      return [];
    }
  };
}
