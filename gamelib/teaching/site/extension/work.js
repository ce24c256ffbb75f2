// The files that the browser keeps, and the jobs that Python does on them.

const bytesAt = async (url) => {
  const reply = await fetch(url, { cache: "no-cache" });
  if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
  return new Uint8Array(await reply.arrayBuffer());
};
const json = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export class Work {
  constructor(contents, home, { python, editions, language }) {
    Object.assign(this, { contents, home, editions, language, python: new URL(python, home).href });
  }

  // Nothing, for a lesson that the learner has not touched: that one is still the site's.
  async read(path) {
    const url = await this.contents.getDownloadUrl(path);
    if (url.startsWith("blob:")) return bytesAt(url).finally(() => URL.revokeObjectURL(url));
  }

  async kept(folder = "", found = {}) {
    for (const { path, type } of (await this.contents.get(folder, { content: true })).content) {
      const bytes = type === "directory" ? void (await this.kept(path, found)) : await this.read(path);
      if (bytes) found[path] = bytes;
    }
    return found;
  }

  async lessons(names = Object.keys(this.editions)) {
    const fetched = names.map(async (name) => [name, await bytesAt(`${this.home}files/${name}`)]);
    return Object.fromEntries(await Promise.all(fetched));
  }

  async write(files) {
    for (const [path, bytes] of files) {
      const parts = path.split("/");
      for (let depth = 1; depth < parts.length; depth++) {
        const folder = parts.slice(0, depth).join("/");
        const make = () => this.contents.save(folder, { type: "directory", format: "json" });
        await this.contents.get(folder).catch(make);
      }
      const file = path.endsWith(".ipynb")
        ? { type: "notebook", format: "json", content: json(bytes) }
        : { type: "file", format: "base64", content: base64(bytes) };
      await this.contents.save(path, file);
    }
  }

  ask(job, ...given) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.failure ? reject(data.failure) : resolve(data));
      worker.onerror = reject;
      worker.postMessage({ python: this.python, job, given, language: this.language });
    }).finally(() => worker.terminate());
  }

  async correct(path) {
    const copy = path in this.editions && (await this.read(path));
    if (!copy || json(copy).metadata.gamelib_edition === this.editions[path]) return [];
    const done = await this.ask("correct", await this.kept(), await this.lessons([path]));
    await this.write(done.files);
    return done.said;
  }

  async download(name) {
    const { archive } = await this.ask("zipped", await this.kept());
    const href = URL.createObjectURL(new Blob([archive], { type: "application/zip" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.zip` }).click();
  }

  async bringBack(file) {
    const archive = new Uint8Array(await file.arrayBuffer());
    const done = await this.ask("bring_back", await this.kept(), await this.lessons(), archive);
    await this.write(done.files);
    return done;
  }
}
