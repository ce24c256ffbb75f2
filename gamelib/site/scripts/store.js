// A learner's files, as JupyterLite keeps them. The pages and the notebooks both come here.
//
// Each language has a store of its own. There is one record, which is in the English one.

import { noteEdits, takeDrafts, takeFrom } from "./answers.js";
import { base64, decoded, RECORD } from "./bytes.js";
import { cannotKeep, remembered, site } from "./remembered.js";

/**
 * @typedef {{language: string, folders: Record<string, string>, editions: Record<string, string>}} Languages
 * @typedef {{type: string, format: string, content: any, last_modified?: string, [more: string]: unknown}} File
 */

/** @param {string} path */
const isRecord = (path) => path === RECORD || path.startsWith(`${RECORD}/`);
/** @type {unknown} */
let asked;
export const askToKeep = () => void (asked ??= navigator.storage?.persist?.().catch(() => {}));

export class Folder {
  /** @type {Map<string, File>} What the browser would not keep, by language and path. */
  unsaved = new Map();
  news = new BroadcastChannel(`${site.pathname} record`);
  isErased = false;

  /** @param {LocalForage} localforage @param {Languages} languages */
  constructor(localforage, { language, folders, editions }) {
    /** @type {(language: string, storeName: string) => LocalForage} */
    this.open = (language, storeName) =>
      localforage.createInstance({
        name: `JupyterLite Storage - ${site.pathname}${folders[language]}work/`,
        storeName,
        version: 1,
      });
    this.stores = new Map(Object.keys(folders).map((each) => [each, this.open(each, "files")]));
    this.language = language;
    this.editions = editions;
    this.news.onmessage = ({ data }) => data === "erased" && this.leave();
    this.ready = this.migrate().catch(cannotKeep).then(takeDrafts);
  }

  // Version 1.1 kept a record for each language, and until 1.2 a notebook alone had its answers.
  async migrate() {
    if (remembered.get("answers are gathered")) return;
    for (const [language, store] of this.stores) {
      for (const path of await store.keys()) {
        /** @type {File | null} */
        const file = await store.getItem(path);
        if (file && `${language}/${path}` in this.editions) {
          takeFrom(path.replace(/\.ipynb$/, ""), file.content, Date.parse(file.last_modified ?? "") || 2);
        } else if (file && isRecord(path) && language !== "en") {
          await this.put(path, file, language);
          await store.removeItem(path);
        }
      }
    }
    if (!document.querySelector("html.unkept")) remembered.set("answers are gathered", true);
  }

  /** @type {(path: string, language: string) => string} */
  home = (path, language) => (isRecord(path) ? "en" : language);
  /** @type {(path: string, language: string) => LocalForage} */
  storeOf = (path, language) => /** @type {LocalForage} */ (this.stores.get(this.home(path, language)));

  /** @type {(path: string, file: File, language: string) => Promise<void>} */
  async put(path, file, language) {
    if (this.isErased) return;
    const whole = `${this.home(path, language)}/${path}`;
    this.unsaved.set(whole, file);
    await this.storeOf(path, language).setItem(path, file);
    this.unsaved.delete(whole);
    if (isRecord(path)) this.news.postMessage("changed");
  }

  // These six are all that JupyterLite asks of its store.

  /** @type {(path: string, language?: string) => Promise<File | null>} */
  async getItem(path, language = this.language) {
    return this.unsaved.get(`${this.home(path, language)}/${path}`) ?? this.storeOf(path, language).getItem(path);
  }

  /** @type {(path: string, file: File) => Promise<void>} */
  async setItem(path, file) {
    if (`${this.language}/${path}` in this.editions && file.content?.cells && !this.isErased) {
      noteEdits(path.replace(/\.ipynb$/, ""), file.content, (await this.getItem(path))?.content ?? undefined);
    }
    await this.put(path, file, this.language);
  }

  /** @param {string} path */
  async removeItem(path) {
    this.unsaved.delete(`${this.home(path, this.language)}/${path}`);
    await this.storeOf(path, this.language).removeItem(path);
  }

  async keys() {
    const [own, shared] = await Promise.all(["", RECORD].map((path) => this.storeOf(path, this.language).keys()));
    return [...own.filter((path) => !isRecord(path)), ...shared.filter(isRecord)];
  }

  /** @param {(file: File, path: string) => unknown} visit */
  async iterate(visit) {
    for (const path of await this.keys()) {
      const file = await this.getItem(path);
      if (file) visit(file, path);
    }
  }

  // All the work, in every language. Other tabs must forget it too, or they would save it again.
  async clear() {
    this.isErased = true;
    const stores = [...this.stores].flatMap(([language, files]) => [files, this.open(language, "checkpoints")]);
    await Promise.all(stores.map((store) => store.clear().catch(cannotKeep)));
    for (const [name] of remembered.all()) remembered.remove(name);
    this.news.postMessage("erased");
  }

  leave() {
    this.isErased = true;
    location.reload();
  }

  /**
   * In base64, by language and path. A lesson that the learner has not touched is not among them.
   * @returns {Promise<Record<string, string>>}
   */
  async read(start = "") {
    const lists = [...this.stores].map(async ([language, store]) => {
      const paths = await store.keys().catch((error) => cannotKeep(error) ?? []);
      return paths.filter((path) => this.home(path, language) === language).map((path) => `${language}/${path}`);
    });
    /** @type {Record<string, string>} */
    const found = {};
    for (const whole of [...(await Promise.all(lists)).flat(), ...this.unsaved.keys()]) {
      if (!whole.startsWith(start)) continue;
      const [language, ...path] = whole.split("/");
      const file = await this.getItem(path.join("/"), language);
      if (!file) return this.read(start); // Another tab has just merged it into a new one.
      if (file.type === "directory" || file.content === null) continue;
      const text = file.format === "json" ? JSON.stringify(file.content) : file.content;
      found[whole] = file.format === "base64" ? text : base64(new TextEncoder().encode(text));
    }
    return found;
  }

  /** @type {(whole: string, encoded: string) => Promise<void>} */
  async write(whole, encoded) {
    const [language, ...parts] = whole.split("/");
    /** @type {(length: number, about: File) => Promise<void>} */
    const put = (length, about) => {
      const [path, now] = [parts.slice(0, length).join("/"), new Date().toISOString()];
      return this.put(
        path,
        { name: parts[length - 1], path, created: now, last_modified: now, writable: true, ...about },
        language,
      );
    };
    const file = whole.endsWith(".ipynb")
      ? { type: "notebook", format: "json", mimetype: "application/json", content: JSON.parse(decoded(encoded)) }
      : { type: "file", format: "base64", mimetype: "application/octet-stream", content: encoded };
    await put(parts.length, { ...file, size: atob(encoded).length });
    for (let length = 1; length < parts.length; length++) {
      const empty = { type: "directory", format: "json", mimetype: "", content: null, size: 0 };
      if (!(await this.getItem(parts.slice(0, length).join("/"), language))) await put(length, empty);
    }
    askToKeep();
  }
}
