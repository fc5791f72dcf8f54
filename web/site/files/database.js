// The records in IndexedDB. "names" maps a key to the id of its text in
// "texts", so that a rename writes a few bytes however long the text is.
"use strict";

window.qmazeDatabase = (name) => {
  // Room that is held back, and given up when a full store refuses a rename.
  const reserve = { id: "reserve", bytes: 1 << 18 };
  let connection;

  const answer = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  async function connect() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => ["names", "texts"].forEach((store) => request.result.createObjectStore(store));
    const opened = await answer(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      connection = undefined;
    };
    connection = opened;
  }

  // Runs work as one transaction. Once connected, it begins before this returns.
  // Safari ends a background tab's connection with no word, so it gets one new one.
  async function transact(mode, work) {
    try {
      return await attempt(mode, work);
    } catch (error) {
      if (!["InvalidStateError", "UnknownError"].includes(error.name)) throw error;
      connection?.close();
      connection = undefined;
      return attempt(mode, work);
    }
  }

  async function attempt(mode, work) {
    if (!connection) await connect();
    const transaction = connection.transaction(["names", "texts"], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    const [result] = await Promise.all([work(transaction.objectStore("names"), transaction.objectStore("texts")), ended]);
    return result;
  }

  async function read(names, texts, key) {
    const id = await answer(names.get(key));
    return id && answer(texts.get(id));
  }

  function write(names, texts, key, text) {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    texts.put(text, id);
    names.put(id, key);
  }

  // Deletes the texts that have lost their names.
  async function sweep(names, texts) {
    const [named, all] = await Promise.all([answer(names.getAll()), answer(texts.getAllKeys())]);
    const kept = new Set([reserve.id, ...named]);
    all.filter((id) => !kept.has(id)).forEach((id) => texts.delete(id));
  }

  const move = (from, to) => transact("readwrite", async (names) => {
    const id = await answer(names.get(from));
    if (!id) throw new DOMException(from, "NotFoundError");
    await answer(names.add(id, to));
    names.delete(from);
  });

  return {
    connect,
    get: (key) => transact("readonly", (names, texts) => read(names, texts, key)),
    keys: () => transact("readonly", (names) => answer(names.getAllKeys())),

    // It reads nothing and commits at once, so it needs no more of a page that is closing.
    async put(key, text) {
      await transact("readwrite", (names, texts) => {
        write(names, texts, key, text);
        names.transaction.commit?.();
      });
      transact("readwrite", sweep).catch(() => {}); // the next sweep will do
    },

    // Stores a text under its key or, if another is there, beside it.
    add: (key, text) => transact("readwrite", async (names, texts) => {
      for (let n = 1, place = key; ; place = `${key}.older-${n++}`) {
        const there = await read(names, texts, place);
        if (there === undefined) return write(names, texts, place, text);
        if (there === text) return;
      }
    }),

    async rename(from, to) {
      try {
        await move(from, to);
      } catch (error) {
        if (error.name !== "QuotaExceededError") throw error;
        await transact("readwrite", (_, texts) => texts.delete(reserve.id));
        await move(from, to);
      }
    },

    // Reports whether the key was there.
    delete: (key) => transact("readwrite", async (names, texts) => {
      const id = await answer(names.get(key));
      names.delete(key);
      await sweep(names, texts);
      return id !== undefined;
    }),

    keepReserve: () => transact("readwrite", async (_, texts) => {
      if (await answer(texts.count(reserve.id))) return;
      // Random, as a browser packs what it stores.
      texts.put(new Uint8Array(reserve.bytes).map(() => 256 * Math.random()), reserve.id);
    }),
  };
};
