// Keeps the cabinet's files in IndexedDB, a record for each, and tells other tabs of changes.

/** @import { Cabinet } from "./cabinet.js" */
/** @typedef {[path: string, contents: Uint8Array | null]} Change */

// Players' scores are under these names, so they can never change.
const DATABASE = "ferrocade";
const FILES = "files";

export class Store {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;
  /** @type {IDBDatabase | undefined} */
  #database;
  /**
   * Absent where storage is blocked.
   * @type {BroadcastChannel | undefined}
   */
  #otherTabs;
  /** @type {"empty" | "due" | "requested"} */
  #persistence = "empty";
  #cabinet;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
  }

  /** Hands the cabinet every stored file, and says whether the browser allows storage. */
  async load() {
    try {
      const otherTabs = new BroadcastChannel(DATABASE);
      otherTabs.onmessage = ({ data: change }) => this.#notifyCabinet(change);
      const files = (await this.#open()).transaction(FILES).objectStore(FILES);
      const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(awaitRequest));
      paths.forEach((path, index) => this.#notifyCabinet([String(path), contents[index]]));
      this.#otherTabs = otherTabs;
      if (paths.length > 0) this.#persistence = "due";
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Stores or deletes a file, and tells the cabinet the result under `id`.
   * @param {number} id @param {string} path @param {Uint8Array | null} contents
   */
  async save(id, path, contents) {
    /** @type {string | null} */
    let cause = null;
    try {
      if (!this.#otherTabs) throw new Error("the browser's storage is blocked");
      // An open connection is used in this very turn, since a closing page gets no other.
      await writeChange(this.#database ?? (await this.#open()), [path, contents]);
      this.#otherTabs.postMessage([path, contents]);
      if (this.#persistence === "empty") this.#persistence = "due";
    } catch (error) {
      const isFull = error instanceof Error && error.name === "QuotaExceededError";
      // Any other failure may be a lost connection.
      if (!isFull) this.#opening = this.#database = undefined;
      cause = isFull ? "the browser's storage is full" : String(error).replace(/^Error: /, "");
    }
    this.#cabinet.send({ completed: [id, cause] });
  }

  /** Once there is something to lose, asks the browser not to clear it when space is short. */
  requestPersistence() {
    if (this.#persistence !== "due") return;
    this.#persistence = "requested";
    navigator.storage?.persist?.().catch(() => {});
  }

  #open() {
    return (this.#opening ??= (async () => {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      const database = await awaitRequest(request);
      database.onclose = database.onversionchange = () => {
        database.close();
        if (this.#database === database) this.#opening = this.#database = undefined;
      };
      return (this.#database = database);
    })());
  }

  /** @param {Change} change */
  #notifyCabinet([path, contents]) {
    if (contents) this.#cabinet.send({ stored: path }, contents);
    else this.#cabinet.send({ removed: path });
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function awaitRequest(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBDatabase} database @param {Change} change */
function writeChange(database, [path, contents]) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const files = transaction.objectStore(FILES);
    if (contents) files.put(contents, path);
    else files.delete(path);
    // Left to commit by itself, it would wait for a turn that a closing page never gets.
    transaction.commit();
  });
}
