// The browser's Storage; see game/files/store/storage_js.go. The game waits for each
// call, so every call ends, whatever the database does.
"use strict";

window.qmazeStorage = async (place) => {
  const patience = 10_000;
  const database = qmazeDatabase(`qmaze/${place}`);

  // The keys of localStorage under a prefix. It may be null, or throw.
  function local(prefix) {
    const attempt = (use) => { try { return use(localStorage); } catch { return undefined; } };
    const get = (key) => attempt((storage) => storage.getItem(prefix + key)) ?? undefined;
    return {
      get,
      keys: () => (attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
      put: (key, text) => attempt((storage) => (storage.setItem(prefix + key, text), true)) ?? false,
      // Given a text, it spares any other that has been written since.
      delete: (key, text = get(key)) => get(key) === text && attempt((storage) => storage.removeItem(prefix + key)),
    };
  }
  // What earlier releases stored. It is read from here until the database has it.
  const inherited = local(`qmaze/${place}/`);
  // A closing page's transactions may be dropped, but localStorage is written
  // at once. So a recovery record waits here until the database has it.
  const recoveries = local(`qmaze/parting/${place}/`);

  async function moveIn(source, store, key) {
    const text = source.get(key);
    if (text === undefined) return;
    await store(key, text);
    source.delete(key, text);
  }

  // A closing page gets no more answers. Ending the game's wait lets its frame
  // finish, and its recovery record be written, while there is still time.
  const waits = new Set();
  let closing = false, overdue = 0;
  addEventListener("pageshow", () => { closing = false; });
  addEventListener("pagehide", () => {
    closing = true;
    waits.forEach((end) => end("PageClosing"));
  }, { capture: true });

  const bounded = (work) => (...args) => new Promise((resolve, reject) => {
    const end = (name) => reject(new DOMException("", name));
    if (overdue > 0) return end("TimeoutError"); // one long wait is enough
    const done = work(...args).then(resolve, reject);
    const timer = setTimeout(() => {
      overdue++;
      done.then(() => overdue--);
      end("TimeoutError");
    }, patience);
    waits.add(end);
    done.then(() => (clearTimeout(timer), waits.delete(end)));
    if (closing) end("PageClosing");
  });

  // Firefox puts this question to the player, so it waits until they have done something.
  let askedToPersist = false;
  function persist() {
    if (askedToPersist || navigator.userActivation?.hasBeenActive === false) return;
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  const put = bounded(async (key, text) => {
    await database.put(key, text);
    recoveries.delete(key, text);
    persist();
  });

  await bounded(async () => {
    await database.connect();
    // What a full store refuses is tried again at the next start.
    await Promise.allSettled([database.keepReserve(), ...inherited.keys().map((key) => moveIn(inherited, database.add, key))]);
  })();

  return {
    get: bounded(async (key) => {
      const text = recoveries.get(key) ?? (await database.get(key)) ?? inherited.get(key);
      if (text === undefined) throw new DOMException(key, "NotFoundError");
      return text;
    }),
    keys: bounded(async () => [...new Set([...recoveries.keys(), ...inherited.keys(), ...(await database.keys())])]),
    async put(key, text) {
      if (key.startsWith("parting-") && recoveries.put(key, text)) return put(key, text).catch(() => {});
      recoveries.delete(key); // or it would hide the newer text
      return put(key, text);
    },
    rename: bounded(async (from, to) => {
      await moveIn(recoveries, database.put, from);
      await moveIn(inherited, database.add, from);
      await database.rename(from, to);
    }),
    delete: bounded(async (key) => {
      recoveries.delete(key);
      if (!(await database.delete(key))) inherited.delete(key);
    }),
  };
};
