// Keeps one release of the site for use offline. Every file but the page has
// its release in its address, so a cached one is never out of date.
"use strict";

const prefix = `qmaze ${self.registration.scope} `;
const release = prefix + "@VERSION@";
const files = ["game.bin", "wasm_exec.js", "page.js", "loader.js", "icon.png"].map((name) => `${name}?v=@VERSION@`);

self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(release);
  for (const file of files) {
    if (!(await cache.match(file))) await cache.add(file);
  }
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

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const cached = (what) => caches.match(what, { cacheName: release });
  const path = request.url.split(/[?#]/)[0].slice(self.registration.scope.length);
  if (request.mode !== "navigate") {
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
  } else if (path === "" || path === "index.html") {
    event.respondWith(fetch(request, { cache: "no-cache" }).catch(() => cached("index.html")));
  }
});
