// Fetches the engine and the game: game.json lists the game's files, and game.data holds their bytes in that order.

async function request(name) {
  // Revalidated, so that a new game.json never meets an old game.data.
  const response = await fetch(name, { cache: "no-cache" }).catch(() => {
    throw new Error(`${name}: the server cannot be reached`);
  });
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status} ${response.statusText}`);
  return response;
}

/** The size is known beforehand, since a compressing server's Content-Length is not that of the file. */
async function readBytes(name, size, onBytes) {
  const reader = (await request(name)).body.getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (;;) {
    const { value, done } = await reader.read().catch(() => {
      throw new Error(`${name}: the connection broke`);
    });
    if (done && filled === size) return bytes;
    if (done || filled + value.length > size)
      throw new Error(`${name}: it should have ${size} bytes; the upload is unfinished, or mixes two versions`);
    bytes.set(value, filled);
    filled += value.length;
    onBytes(value.length);
  }
}

async function readList() {
  const list = await (await request("game.json")).json().catch(() => null);
  if (list?.version > 1) throw new Error("game.json: it was packed by a newer Wend than this page");
  if (!Array.isArray(list?.files)) throw new Error("game.json: it is not a list of a game's files");
  return list.files;
}

/** Gives the engine's WebAssembly, and a Map of the game's files by path. `onProgress` gets bytes done and in all. */
export async function download(engineSize, onProgress) {
  const list = await readList();
  const gameSize = list.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const onBytes = (count) => onProgress((done += count), engineSize + gameSize);
  const [engine, data] = await Promise.all([
    readBytes("wend-player.wasm", engineSize, onBytes),
    readBytes("game.data", gameSize, onBytes),
  ]);
  let offset = 0;
  return { engine, files: new Map(list.map(({ path, size }) => [path, data.subarray(offset, (offset += size))])) };
}

/** Puts files where the engine can read them, without copying them. */
export function mount(fileSystem, folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bytes, { canOwn: true });
  }
}
