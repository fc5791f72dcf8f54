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
    document.getElementById("progress").hidden = true;
    document.getElementById("cover").hidden = false;
  },

  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  pickFile(picked) {
    const input = document.getElementById("picker") ?? document.body.appendChild(document.createElement("input"));
    Object.assign(input, { id: "picker", type: "file", hidden: true, value: "", onchange: () => picked(input.files) });
    input.click();
  },

  async share(fragment) {
    const link = location.href.split("#")[0] + fragment;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain http and most iframes have no clipboard.
      prompt("Copy this link", link);
    }
  },
};
