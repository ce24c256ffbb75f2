// Where the site is, and what this browser remembers of it in small.

const bundle = new URL(import.meta.url);
export const site = new URL("..", bundle);

/** With the build's query, so that none comes from an earlier build's cache. @param {string} name */
export const asset = (name) => new URL(name + bundle.search, bundle).href;

/** A browser may refuse storage. Then work lasts as long as the page, which says so. @param {unknown} error */
export function cannotKeep(error) {
  console.error(error);
  document.documentElement.classList.add("unkept");
}

const START = `${site.pathname} `;
/** @type {Map<string, string>} */
const unsaved = new Map();
export const isUnsaved = () => unsaved.size > 0;

/** @type {(use: (storage: Storage) => any) => any} */
function trying(use) {
  try {
    return use(localStorage);
  } catch (error) {
    cannotKeep(error);
  }
}

export const remembered = {
  /** @type {(name: string) => any} */
  get: (name) => JSON.parse(unsaved.get(name) ?? trying((storage) => storage.getItem(START + name)) ?? "null"),

  /** Gives whether it was saved. @type {(name: string, value: unknown) => boolean} */
  set(name, value) {
    const text = JSON.stringify(value);
    unsaved.set(name, text);
    trying((storage) => {
      storage.setItem(START + name, text);
      unsaved.delete(name);
    });
    return !unsaved.has(name);
  },

  /** @param {string} name */
  remove(name) {
    unsaved.delete(name);
    trying((storage) => storage.removeItem(START + name));
  },

  /** Those whose names begin so, by the rest of their names. @type {(start?: string) => [string, any][]} */
  all(start = "") {
    /** @type {string[]} */
    const saved = trying(Object.keys) ?? [];
    const names = [
      ...saved.filter((key) => key.startsWith(START)).map((key) => key.slice(START.length)),
      ...unsaved.keys(),
    ];
    return [...new Set(names)]
      .filter((name) => name.startsWith(start))
      .map((name) => [name.slice(start.length), this.get(name)]);
  },
};
