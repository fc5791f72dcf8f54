// Downloads and starts the game. The wasm is a gzip file that we unpack here,
// so it travels small even from a host that compresses nothing.
"use strict";

(async () => {
  const { game, bytes } = document.body.dataset;
  const { say, number, prefetch } = window.qmazeLanguage;
  const { fail } = window.qmazePage;
  const figure = window.qmazeFigure;
  const megabytes = (n) => number(n / 1e6, 1);

  // Unpacks the game while it arrives, and returns it in both forms.
  async function download() {
    const response = await fetch(game);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const chunks = [];
    let got = 0;
    const meter = new TransformStream({
      transform(chunk, onward) {
        chunks.push(chunk);
        got += chunk.length;
        document.getElementById("progress").value = got;
        document.getElementById("status").textContent = say("progress", { got: megabytes(got), size: megabytes(bytes) });
        onward.enqueue(chunk);
      },
    });
    const wasm = await window.qmazeUnpack(response.body.pipeThrough(meter));
    return { packed: new Blob(chunks), wasm };
  }

  // Handing over what we have saves the worker from downloading it again.
  async function keepForOffline(packed) {
    await qmazePage.keepOffline(game, packed);
    await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
  }

  await figure?.pressed;
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return fail(say("needsWasm"));
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail(say("needsWebGL"));
  }
  if (location.protocol === "file:") {
    return fail(say("needsHost"));
  }

  prefetch();
  let packed, wasm;
  try {
    if (figure) wasm = await figure.share(download);
    else ({ packed, wasm } = await download());
  } catch (error) {
    return fail(say("noDownload", { cause: error.message }));
  }
  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(figure ? wasm : await WebAssembly.compile(wasm), go.importObject);
    if (!figure) keepForOffline(packed).catch(() => {}); // plain http has no offline cache, and the game runs without
    document.getElementById("status").textContent = say("starting"); // the game uncovers itself, once it has drawn
    await go.run(instance);
    if (!document.querySelector("#status.failed")) fail(say("stopped"));
  } catch (error) {
    fail(say("noStart", { cause: error.message }));
  }
})();
