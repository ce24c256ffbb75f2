// The jobs that Python does on a learner's files: corrections, answers, and the zip.
//
// This is also what the notebooks' extension loads.

import { ANSWER, add, takeFrom, textIn } from "./answers.js";
import { HOME, linesIn } from "./bytes.js";
import { Python } from "./python.js";
import { cannotKeep, remembered, site } from "./remembered.js";

export { show, showWork } from "./dialogs.js";
export { button, make } from "./dom.js";
export { askToKeep, Folder } from "./store.js";

const TRAVELS = /^(place |challenge$|\d\w+\/)/; // The place in a lesson, and a board's state.

export class Work {
  /** @param {import("./store.js").Folder} folder @param {import("./store.js").Languages} languages */
  constructor(folder, { language, folders, editions }) {
    this.folder = folder;
    this.language = language;
    /** @type {Record<string, string>} */
    this.lessons = {};
    for (const [path, edition] of Object.entries(editions)) {
      const [its, name] = path.split("/");
      this.lessons[path] = `${site}${folders[its]}work/files/${name}?${edition}`;
    }
  }

  /**
   * It has a Python of its own, since any other may be busy. `unsaved` hears of a file that the browser refuses.
   * @type {(job: string, given: object, unsaved?: (error: unknown) => void) => Promise<any>}
   */
  async ask(job, given, unsaved) {
    await this.folder.ready;
    const answers = Object.fromEntries(remembered.all(ANSWER));
    const request = { ...given, kept: await this.folder.read(), lessons: this.lessons, answers };
    const python = new Python({ language: this.language });
    const done = await python.ask(job, request).finally(() => python.end("stopped"));
    for (const [path, content] of done.files ?? []) await this.folder.write(path, content).catch(unsaved);
    return done;
  }

  /** Before its notebook opens. Gives what to tell the learner. @type {(name: string) => Promise<string[]>} */
  async correct(name) {
    const path = `${this.language}/${name}`;
    if (!(path in this.lessons)) return [];
    await this.folder.ready;
    /** @type {import("./answers.js").Notebook | undefined} */
    const copy = (await this.folder.getItem(name))?.content;
    const isBehind = remembered.all(ANSWER + name.replace(/\.ipynb$/, "/")).some(([id, [{ at, source = null }]]) => {
      const isThere = source === textIn(copy, id);
      return !isThere && copy?.metadata.gamelib_typed?.[id]?.at !== at;
    });
    const isOld = copy && copy.metadata.gamelib_edition !== this.folder.editions[path];
    return isBehind || isOld ? (await this.ask("work.correct", { path })).said : [];
  }

  /** The learner's, if the record has it. @returns {Promise<string>} */
  async name() {
    await this.folder.ready;
    const lines = Object.values(await this.folder.read(HOME)).flatMap(linesIn);
    const names = lines.filter(({ kept, value }) => kept === "name" && typeof value === "string");
    return names.sort((a, b) => Date.parse(b.at) - Date.parse(a.at))[0]?.value ?? "";
  }

  /** In base64. @type {(isWhole: boolean, name: string) => Promise<string>} */
  async zip(isWhole, name) {
    const small = Object.fromEntries(remembered.all().filter(([name]) => TRAVELS.test(name)));
    // The zip matters most where the name cannot be kept.
    return (await this.ask("work.handed_in", { name, is_whole: isWhole, remembered: small }, cannotKeep)).zip;
  }

  /** @type {(archive: string) => Promise<{said: string[], isBack: boolean}>} */
  async bringBack(archive) {
    const done = await this.ask("bringing.bring_back", { archive });
    for (const [key, versions] of Object.entries(done.answers ?? {})) add(key, versions);
    for (const [lesson, notebook, at] of done.notebooks ?? []) takeFrom(lesson, notebook, at);
    for (const [name, value] of Object.entries(done.remembered ?? {})) {
      const here = remembered.get(name);
      if (TRAVELS.test(name) && (here === null || value?.at > here.at)) remembered.set(name, value);
    }
    return { said: done.said, isBack: Boolean(done.answers) };
  }
}
