// Downloads and starts the game. The wasm is a Zstandard file that we unpack here,
// so it travels small even from a host that compresses nothing.
"use strict";

(async () => {
  const { game, bytes, version } = document.body.dataset;
  const { fail } = window.qmazePage;
  const megabytes = (n) => (n / 1e6).toFixed(1);

  async function download() {
    const response = await fetch(game);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let got = 0, part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      got += part.value.length;
      document.getElementById("progress").value = got;
      document.getElementById("status").textContent = `Loading… ${megabytes(got)} of ${megabytes(bytes)} MB`;
    }
    return new Blob(chunks);
  }

  // Handing over what we have saves the worker from downloading it again.
  async function keepForOffline(packed) {
    const cache = await caches.open(`qmaze ${new URL(".", location.href)} ${version}`);
    await cache.put(game, new Response(packed));
    await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
  }

  if (typeof WebAssembly !== "object") {
    return fail("Q-Maze needs WebAssembly, and this browser is too old for it or has it switched off. Try a current Firefox, Chrome, Edge or Safari.");
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail("Q-Maze needs WebGL 2. Switch on hardware acceleration in the browser's settings, or try another browser.");
  }
  if (location.protocol === "file:") {
    return fail("Browsers cannot load the game from a folder. Put these files on any web host, or run: go run ./web");
  }

  let packed, wasm;
  try {
    packed = await download();
    wasm = fzstd.decompress(new Uint8Array(await packed.arrayBuffer()));
  } catch (error) {
    return fail(`The game did not download (${error.message}). Check the connection, and reload.`);
  }
  try {
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
    keepForOffline(packed).catch(() => {}); // plain http has no offline cache, and the game runs without
    document.getElementById("status").textContent = "Starting…"; // the game uncovers itself, once it has drawn
    await go.run(instance);
    if (!document.querySelector("#status.failed")) fail("The game has stopped. Reload to go on.");
  } catch (error) {
    fail(`The game could not start (${error.message}). Reload, or try another browser.`);
  }
})();
