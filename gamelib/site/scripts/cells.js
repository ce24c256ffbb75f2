// A cell of the lesson, where it is read: an answer to give, or code to change and run.

import { OWN, versions } from "./answers.js";
import { whenInSight } from "./boards.js";
import { button, make, small } from "./dom.js";
import { fieldsFor } from "./fields.js";
import { asset } from "./remembered.js";
import { Runner } from "./runner.js";
import { python } from "./runs.js";
import { folder, settings, words } from "./settings.js";
import { Versions } from "./versions.js";

/**
 * As pages/cells.py describes it. An exercise has a `question`, and any other cell is `quiet`.
 * @typedef {import("./versions.js").Blank & {kind: string, question?: string, asks?: string[], quiet?: string, since?: string}} Form
 */

const EMPTY = { kind: "own", own: "", handIn: "", pieces: [] };
/** @type {Cell[]} In the page's order. */
export const cells = [];
/** @type {Versions[]} */
const everyAnswer = [];

export class Cell {
  actions = make("div", { className: "actions" });
  /** @type {import("./editor.js").Editor | undefined} */
  editor;
  /** @type {ReturnType<typeof fieldsFor> | undefined} */
  fields;
  /** @type {Cell | undefined} The one that the learner has added below it. */
  own;
  isInSight = false;

  /** @param {HTMLElement} node @param {string} id @param {Form} form */
  constructor(node, id, form) {
    this.node = node;
    this.id = id;
    this.form = form;
    this.isExercise = form.question !== undefined;
    this.box = /** @type {HTMLElement} */ (node.querySelector(".code"));
    this.box.append(make("div", { className: "foot" }, this.actions));
    this.versions = new Versions(id, form, (answer) => this.show(answer));
    this.runner = new Runner(this);
    this.go = button(this.isExercise ? words.check : `▶ ${words.runCode}`, () => this.run(), {
      className: "button main",
    });
    node.append(this.versions.fold);
    everyAnswer.push(this.versions);
    this.versions.restore(true);
    whenInSight(node, (/** @type {boolean} */ is) => is && !this.isInSight && this.arrive());
  }

  /** @returns {string} */
  get code() {
    return this.versions.shown?.code ?? this.form.own;
  }

  get isChanged() {
    return this.code !== this.form.own;
  }

  /** @param {import("./answers.js").Answer} [answer] */
  show(answer) {
    if (this.form.pieces.length && answer?.code === undefined) this.showFields(answer?.fields ?? []);
    else if (this.editor) this.editor.reset(this.code);
    else if (this.isLessons()) this.actions.replaceChildren(small(words.change, () => this.edit(true)));
    else if (this.isInSight) this.edit();
    if (this.isChanged) this.box.closest("details")?.toggleAttribute("open", true);
    markOld();
  }

  /** Worked code that the learner has left alone. */
  isLessons = () => this.form.quiet !== undefined && !this.isChanged && !this.editor && !this.own;

  // The editor, and a Python for it, are fetched only when they are about to be used.
  async arrive() {
    this.isInSight = true;
    if (this.fields) python.ask("cells.ready", {}).catch(() => {});
    else if (!this.isLessons()) await this.edit();
    if (!this.isExercise && this.isChanged) this.runner.restore();
  }

  /** @param {string[]} values */
  showFields(values) {
    this.editor?.remove();
    this.fields?.remove();
    const fields = fieldsFor(this, values);
    [this.editor, this.fields] = [undefined, fields];
    this.actions.parentElement?.before(fields.node);
    const usePython = async () => {
      const given = { source: this.form.own + this.form.handIn, fields: fields.values() };
      const isBlank = !given.fields.join("").trim();
      const code = isBlank ? this.form.own : await python.ask("cells.as_python", given).catch(() => null);
      if (code === null) return this.runner.say(words.failed);
      this.write({ code });
      this.edit(true);
    };
    this.actions.replaceChildren(this.go, ...(this.form.kind === "steps" ? [] : [small(words.usePython, usePython)]));
  }

  async edit(focus = false) {
    /** @type {typeof import("./editor.js") | null} */
    const loaded = await import(asset("editor.js")).catch(() => null);
    if (!loaded) return this.runner.say(words.failed);
    if (!this.editor) {
      this.fields?.remove();
      const changed = (/** @type {string} */ code) => this.write({ code });
      const editor = new loaded.Editor(this.box, this.code, changed, () => this.run(), this.go, words);
      [this.editor, this.fields] = [editor, undefined];
      const own = this.form.kind === "own" ? [] : [small(words.addCell, () => this.addOwn().edit(true))];
      this.actions.replaceChildren(
        this.go,
        small(words.undo, editor.undo),
        small(words.again, () => this.startAgain()),
        ...own,
      );
      python.ask("cells.ready", {}).catch(() => {});
    }
    if (focus) this.editor.focus();
  }

  addOwn() {
    if (this.own) return this.own;
    const node = make("div", { className: "cell own" }, make("div", { className: "code" }));
    this.node.after(node);
    this.own = new Cell(node, OWN + this.id, EMPTY);
    cells.splice(cells.indexOf(this) + 1, 0, this.own);
    return this.own;
  }

  /** @param {import("./answers.js").Answer} answer */
  write(answer) {
    this.versions.write(answer);
    markOld();
  }

  startAgain() {
    this.versions.typing = undefined; // So that it stays among the other versions.
    this.editor?.replace(this.form.own);
    this.runner.forget();
  }

  run() {
    if (this.fields?.askForMore()) return;
    // The keyboard would hide the answer.
    if (matchMedia("(pointer: coarse)").matches && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    this.runner.ask();
  }
}

export function markOld() {
  for (const cell of cells) cell.runner.markOld();
}

/** Where the lesson asks for words, and not for code. @param {HTMLTextAreaElement} area */
function startWriting(area) {
  const blank = { ...EMPTY, own: area.value };
  const written = new Versions(area.dataset.cell ?? "", blank, (answer) => (area.value = answer?.code ?? blank.own));
  area.oninput = () => written.write({ code: area.value });
  area.after(written.fold);
  everyAnswer.push(written);
  written.restore();
}

export async function startCells() {
  await folder.ready;
  for (const node of document.querySelectorAll(".cell[data-form]")) {
    const { cell: id = "", form = "" } = /** @type {HTMLElement} */ (node).dataset;
    const cell = new Cell(/** @type {HTMLElement} */ (node), id, JSON.parse(form));
    cells.push(cell);
    if (versions(`${settings.lesson}/${OWN}${id}`).some(({ code, source }) => code || source)) cell.addOwn();
  }
  markOld();
  for (const area of document.querySelectorAll("textarea")) if (area.dataset.cell) startWriting(area);
  // This lesson may be open in another tab too, or a zip may have come back.
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => {
      for (const each of everyAnswer) each.restore();
    });
  }
}
