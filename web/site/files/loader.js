// Downloads and starts the game. The wasm is a gzip file that we unpack here,
// so it travels small even from a host that compresses nothing.
"use strict";

(async () => {
  const { game, bytes, version } = document.body.dataset;
  const { fail } = window.qmazePage;
  const figure = window.qmazeFigure;
  const megabytes = (n) => (n / 1e6).toFixed(1);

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
        document.getElementById("status").textContent = `Loading… ${megabytes(got)} of ${megabytes(bytes)} MB`;
        onward.enqueue(chunk);
      },
    });
    const wasm = await window.qmazeUnpack(response.body.pipeThrough(meter));
    return { packed: new Blob(chunks), wasm };
  }

  // Handing over what we have saves the worker from downloading it again.
  async function keepForOffline(packed) {
    const cache = await caches.open(`qmaze ${new URL(".", location.href)} ${version}`);
    await cache.put(game, new Response(packed));
    await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
  }

  await figure?.pressed;
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return fail("This game needs WebAssembly, and this browser is too old for it or has it switched off. Try a current Firefox, Chrome, Edge or Safari.");
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail("This game needs WebGL 2. Switch on hardware acceleration in the browser's settings, or try another browser.");
  }
  if (location.protocol === "file:") {
    return fail("Browsers cannot load the game from a folder. Put these files on any web host, or run: go run ./web");
  }

  let packed, wasm;
  try {
    if (figure) wasm = await figure.share(download);
    else ({ packed, wasm } = await download());
  } catch (error) {
    return fail(`The game did not download (${error.message}). Check the connection, and reload.`);
  }
  try {
    const go = new Go();
    const instance = await WebAssembly.instantiate(figure ? wasm : await WebAssembly.compile(wasm), go.importObject);
    if (!figure) keepForOffline(packed).catch(() => {}); // plain http has no offline cache, and the game runs without
    document.getElementById("status").textContent = "Starting…"; // the game uncovers itself, once it has drawn
    await go.run(instance);
    if (!document.querySelector("#status.failed")) fail("The game has stopped. Reload to go on.");
  } catch (error) {
    fail(`The game could not start (${error.message}). Reload, or try another browser.`);
  }
})();
