// Keeps one release of the site for use offline. Every file but the page has
// its release in its address, so a cached one is never out of date.
"use strict";

const prefix = `qmaze ${self.registration.scope} `;
const release = prefix + "@VERSION@";
const files = ["game.bin", "icon.png", "wasm_exec.js", "manifest.json", "language.js", "page.js", "controls.js", "field.js", "back.js", "screen.js", "sound.js", "letters.js", "database.js", "storage.js", "unpack.js", "embed.js", "loader.js"]
  .map((name) => `${name}?v=@VERSION@`);
const patience = 4000;

// This release's files for the languages that any release has kept. The page keeps the one that
// it uses, but a release may be installed before its page has ever run.
async function languageFiles() {
  const found = new Set();
  for (const name of (await caches.keys()).filter((name) => name.startsWith(prefix))) {
    for (const request of await (await caches.open(name)).keys()) {
      const file = request.url.match(/\/(language-[^/]+\.bin)\?/)?.[1];
      if (file) found.add(`${file}?v=@VERSION@`);
    }
  }
  return found;
}

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(release);
  const keep = async (file) => (await cache.match(file)) ?? cache.add(file);
  for (const file of files) await keep(file);
  for (const file of await languageFiles()) await keep(file).catch(() => {}); // this release may have dropped it
  // A copy, because a redirected response may not answer a navigation.
  const page = await fetch("index.html", { cache: "no-cache" });
  if (!page.ok) throw new Error("the page is missing");
  await cache.put("index.html", new Response(await page.blob()));
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== release) await caches.delete(name);
  }
  await self.clients.claim();
})()));

const cached = (what) => caches.match(what, { cacheName: release });

// The server's page, which may be a new release, unless the server is down, failing or stuck.
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const whole = fresh.then(async (response) => {
    await response.clone().blob();
    return response.status < 500 && response;
  }).catch(() => false);
  const late = new Promise((resolve) => setTimeout(resolve, patience, false));
  return (await Promise.race([whole, late])) || (await cached("index.html")) || fresh;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(self.registration.scope.length);
  if (request.mode !== "navigate") {
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
  } else if (path === "" || path === "index.html") {
    event.respondWith(newestPage(request));
  }
});
