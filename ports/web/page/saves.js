// Keeps a player's saves and preferences in IndexedDB: a database for each game, and a record for each file.
// Only the file that changed is written. Mirroring the whole folder, as Emscripten's IDBFS does, would let a second
// tab delete what the first has saved.

/** The game stands still while the browser stores, so it must not wait for ever. In milliseconds. */
const patience = 10000;

const isSame = (a, b) => a?.length === b?.length && (a ?? []).every((byte, index) => byte === b[index]);

export const causeOf = (error) => error.message || error.name;

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Saves {
  #name;
  #onArrival;
  #onSettled;
  #otherTabs;
  #known = new Map(); // Each file as the game has it.
  #unwritten = new Map();
  #isWriting = false;
  #queue = Promise.resolve();

  /**
   * `onArrival` gets a Map of the files that are new to the game, by name. `onSettled` answers all the writes since it
   * was last called: with "", or with why none was kept.
   */
  constructor(game, onArrival, onSettled) {
    this.#name = `wend/${game}`;
    this.#onArrival = onArrival;
    this.#onSettled = onSettled;
    const look = () => this.read().catch(() => {}); // A write would find the same fault.
    this.#otherTabs = Object.assign(new BroadcastChannel(this.#name), { onmessage: look });
    // A tab that the browser had frozen may have missed a message.
    document.addEventListener("visibilitychange", () => document.hidden || look());
    addEventListener("beforeunload", (event) => this.#isWriting && event.preventDefault());
  }

  /** Runs one transaction, after any earlier. A connection that stayed open could be closed in the background. */
  #transact(mode, action) {
    const run = async () => {
      let timer, database, transaction;
      const lateness = new Promise((_, reject) => {
        timer = setTimeout(reject, patience, new Error("it does not answer"));
      });
      try {
        const request = indexedDB.open(this.#name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore("files");
        database = await Promise.race([result(request), lateness]);
        transaction = database.transaction("files", mode, { durability: "strict" });
        const ending = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
        // Only the transaction's own end says whether anything was stored. One that is committing cannot be aborted.
        let fault, value;
        try {
          value = await Promise.race([action(transaction.objectStore("files")), lateness]);
        } catch (error) {
          fault = error;
          if (!transaction.error) transaction.abort();
        }
        if ((await ending).type === "complete") return value;
        throw fault ?? transaction.error ?? new Error("it gave no cause");
      } finally {
        clearTimeout(timer);
        database?.close();
      }
    };
    const outcome = this.#queue.then(run);
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  /** Hands the game what it does not have yet. */
  async read() {
    const [names, contents] = await this.#transact("readonly", (store) =>
      Promise.all([result(store.getAllKeys()), result(store.getAll())]));
    const files = names.map((name, index) => [name, contents[index]]);
    const news = new Map(files.filter(([name, bytes]) => !isSame(this.#known.get(name), bytes)));
    for (const [name, bytes] of news) this.#known.set(name, bytes);
    if (news.size > 0) this.#onArrival(news);
  }

  /** The writes of one tick are kept together, or not at all. */
  write(name, bytes) {
    if (this.#unwritten.size === 0) {
      const known = new Map(this.#known);
      queueMicrotask(() => this.#flush(known));
    }
    this.#unwritten.set(name, bytes);
  }

  async #flush(known) {
    const batch = this.#unwritten;
    this.#unwritten = new Map();
    this.#isWriting = true;
    let refusal = "";
    try {
      await this.#transact("readwrite", async (store) => {
        for (const [name, bytes] of batch) {
          // Nothing is written over that the player has not been shown.
          const stored = await result(store.get(name));
          if (stored && !isSame(stored, known.get(name))) throw new Error("another tab has just written there");
          store.put(bytes, name);
        }
      });
      for (const [name, bytes] of batch) this.#known.set(name, bytes);
      this.#otherTabs.postMessage("written");
    } catch (error) {
      refusal = `the browser did not store it: ${causeOf(error)}`;
      this.read().catch(() => {});
    }
    this.#isWriting = false;
    this.#onSettled(refusal);
  }
}
