// Keeps a player's saves and preferences in IndexedDB: a database for each game, and a record for each file.
// Only the file that changed is written. Mirroring the whole folder, as Emscripten's IDBFS does, would let a second
// tab delete what the first has saved.

const retryDelay = 3000;

function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave no cause"));
  });
}

export class Saves {
  #name;
  #onTrouble;
  #unwritten = new Map();
  #isWriting = false;
  #wasRead = false;

  /** `onTrouble` gets a sentence for the player, and "" once all is well again. */
  constructor(game, onTrouble) {
    this.#name = `wend/${game}`;
    this.#onTrouble = onTrouble;
    addEventListener("beforeunload", (event) => {
      if (this.#unwritten.size > 0) event.preventDefault();
    });
  }

  /** Runs one transaction. A connection that stayed open could be closed by the browser in the background. */
  async #transact(mode, action) {
    const database = await new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    try {
      const transaction = database.transaction("files", mode, { durability: "strict" });
      const result = action(transaction.objectStore("files"));
      await finished(transaction);
      return result;
    } finally {
      database.close();
    }
  }

  /** A Map of bytes by file name. */
  async read() {
    try {
      const [names, contents] = await this.#transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
      this.#wasRead = true;
      return new Map(names.result.map((name, index) => [name, contents.result[index]]));
    } catch (error) {
      this.#onTrouble(`This browser does not let the game keep saves, so they last only until this page is closed (${
        error.message || error.name}).`);
      return new Map();
    }
  }

  write(name, bytes) {
    this.#unwritten.set(name, bytes);
    // A slot that looks empty because it could not be read must not be written over.
    if (this.#wasRead && !this.#isWriting) this.#flush();
  }

  async #flush() {
    this.#isWriting = true;
    while (this.#unwritten.size > 0) {
      const batch = [...this.#unwritten];
      try {
        await this.#transact("readwrite", (store) => batch.forEach(([name, bytes]) => store.put(bytes, name)));
        for (const [name, bytes] of batch) if (this.#unwritten.get(name) === bytes) this.#unwritten.delete(name);
        this.#onTrouble("");
      } catch (error) {
        this.#onTrouble(`Your game is not saved: the browser refused to store it (${
          error.message || error.name}). Keep this page open, and it will try again.`);
        await new Promise((resolve) => setTimeout(resolve, retryDelay));
      }
    }
    this.#isWriting = false;
  }
}
