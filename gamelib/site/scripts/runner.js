// Runs one cell, and keeps what is shown under it true: it is what that code gave, or is marked as old.

import { wording } from "./answers.js";
import { cells, markOld } from "./cells.js";
import { button, make, small } from "./dom.js";
import { Ended } from "./python.js";
import { remembered } from "./remembered.js";
import { ended, Result } from "./results.js";
import { noteRun, python, reach, startFromTheTop, withPlots } from "./runs.js";
import { settings, words } from "./settings.js";

/**
 * @typedef {import("./results.js").Done} Done
 * @typedef {{code: string, fields?: string[], longer: boolean}} Asked
 */

const RUNAWAYS = ["stopped", "slow", "slower", "deep", "died"];

export class Runner {
  node = make("div", { className: "result" });
  voice = make("div", { className: "unseen", role: "status" });
  /** @type {Result | undefined} */
  result;
  shownFor = ""; // The `state` that the result is of.
  /** @type {string | undefined} The code that Python is at work on. */
  running;
  hasFailed = false;

  /** @param {import("./cells.js").Cell} cell */
  constructor(cell) {
    this.cell = cell;
    this.stuckKey = `stuck ${cell.versions.key}`;
    this.saved = cell.node.querySelector(".saved");
    this.old = make("p", { className: "outdated", hidden: true });
    cell.node.append(this.old, ...(this.saved ? [this.saved] : []), this.node, this.voice);
  }

  /** The cells above that have code. A field's answer is not among them. */
  above = () => cells.slice(0, cells.indexOf(this.cell)).filter((cell) => !cell.fields);

  /** All that a result depends on. */
  state() {
    const { fields, code, versions } = this.cell;
    const changed = this.above().flatMap((cell) => (cell.isChanged ? [cell.code] : []));
    return fields ? wording(versions.shown) : JSON.stringify([...changed, code]);
  }

  markOld() {
    const { form, fields, isChanged } = this.cell;
    const above = this.above();
    const used = form.since ? above.slice(above.findIndex((cell) => cell.id === form.since)) : [];
    const isSavedOld = this.saved?.hasChildNodes() && (isChanged || used.some((it) => it.isChanged && !it.isExercise));
    const isOld = this.result ? this.shownFor !== this.state() : Boolean(isSavedOld);
    this.saved?.toggleAttribute("hidden", Boolean(this.result));
    if (isOld === !this.old.hidden) return;
    const again = this.cell.isLessons() ? [small(words.runAgain, () => this.ask())] : [];
    this.old.replaceChildren(fields ? words.oldAnswer : words.outdated, " ", ...again);
    this.old.hidden = !isOld;
  }

  /** @param {string} sentence */
  say(sentence) {
    this.node.replaceChildren(make("p", { className: "note" }, sentence));
  }

  forget() {
    [this.result, this.hasFailed] = [undefined, false];
    if (this.running !== undefined) python.end("stopped");
    this.cell.node.classList.remove("running");
    this.node.replaceChildren();
    startFromTheTop();
    markOld();
  }

  /** Why its code had to be ended, if it did. Such code is run again only when that is asked for. */
  get stuck() {
    const { code, why } = remembered.get(this.stuckKey) ?? {};
    return code === this.cell.code ? why : undefined;
  }

  /** @type {(asked: Asked) => Result} */
  begin(asked) {
    /** @type {Result} */
    const result = new Result(this.node, () => this.work(asked, result, false));
    [this.result, this.shownFor] = [result, this.state()];
    this.markOld();
    return result;
  }

  // After a reload, changed code has no result yet.
  restore() {
    if (this.result) return;
    if (this.stuck) this.begin({ code: this.cell.code, longer: false }).show(ended(new Ended(this.stuck)));
    else this.ask({ isUnasked: true });
  }

  /** @returns {import("./runs.js").Step} */
  step(code = this.cell.code) {
    const text = this.cell.isLessons() ? (this.cell.form.quiet ?? "") : code;
    return { id: this.cell.id, text, pass: () => this.pass(text) };
  }

  /** On the way to a cell below. What it gives now is shown, unless that would end a game. @param {string} code */
  async pass(code) {
    const { isChanged, isExercise, node } = this.cell;
    this.hasFailed = Boolean(this.stuck);
    if (!code || this.stuck) return;
    const isInUse = node.matches(".running") || (this.node.querySelector(".played") && this.old.hidden);
    const isSeen = !isExercise && !isInUse && code === this.step().text; // It may have been edited just now.
    const begin = () => this.begin({ code, longer: false });
    const result = isSeen && isChanged ? begin() : undefined;
    try {
      const how = { width: result?.width ?? 0, seed: result?.seed ?? 0 };
      const done = await this.runCode(code, how, { seconds: Infinity, counts: false, hear: result?.hear });
      if (result || (isSeen && this.hasFailed)) (result ?? begin()).show(done);
    } catch (error) {
      if (result || this.stuck) (result ?? begin()).show(ended(error));
      if (!this.stuck || this.stuck === "stopped") throw error;
    }
  }

  /** @type {(code: string, how: object, limits: import("./python.js").Limits) => Promise<Done>} */
  async runCode(code, how, limits) {
    const isTheirs = this.cell.isChanged;
    [this.running, this.hasFailed] = [code, true];
    try {
      const done = await python.call("cells.run", { cell: this.cell.id, code, ...how }, limits);
      remembered.remove(this.stuckKey);
      this.hasFailed = done.status === "crashed" && done.failed;
      return done;
    } catch (error) {
      const why = error instanceof Ended ? error.message : "";
      if (isTheirs && RUNAWAYS.includes(why)) remembered.set(this.stuckKey, { code, why });
      throw error;
    } finally {
      this.running = undefined;
    }
  }

  /** Unless it `isSeen`, it only gives a new Python the result's boards. @type {(asked: Asked, result: Result, isSeen: boolean) => Promise<Done>} */
  async work({ code, fields, longer }, result, isSeen) {
    const { id: cell, form, isExercise } = this.cell;
    const how = { width: result.width, seed: result.seed, longer };
    const least = longer || !isSeen ? settings.longer : 0;
    const limits = { seconds: Infinity, least, counts: isSeen, hear: isSeen ? result.hear : undefined };
    const { question, asks } = form;
    if (fields)
      return python.call("cells.answer", { cell, source: form.own + form.handIn, question, fields, ...how }, limits);
    const above = this.above().map(({ runner }) => runner.step());
    if (isSeen && python.isAwake) result.hear("progress", words.above);
    await reach(above, cell);
    if (isSeen) result.restart();
    noteRun(above, this.step(code));
    const own = await this.runCode(code, how, isExercise ? { ...limits, seconds: settings.seconds } : limits);
    if (own.failed || !isExercise) return own;
    this.running = code;
    const verdict = await python
      .call("cells.hand_in", { cell, question, asks, ...how }, limits)
      .finally(() => (this.running = undefined));
    return { ...verdict, shown: [...own.shown, ...verdict.shown] };
  }

  async ask({ longer = false, isUnasked = false } = {}) {
    const { node, code, fields, isExercise } = this.cell;
    if (node.matches(".running") && this.old.hidden) return; // Its result is on the way.
    if (this.running !== undefined && this.running !== code) python.end("stopped");
    const asked = { code, fields: fields?.values(), longer };
    const result = this.begin(asked);
    node.classList.add("running");
    this.voice.textContent = "";
    /** @type {() => Promise<Done>} */
    const work = async () => (this.result === result ? this.work(asked, result, true) : { shown: [] });
    const done = await python
      .inTurn(() => withPlots(work))
      .catch((error) => {
        if (error.message === "slow" && isExercise)
          python.ask("cells.note_stopped", { exercise: node.id, code }).catch(() => {});
        return ended(error.message === "slow" && longer ? new Ended("slower") : error);
      });
    if (this.result !== result) return;
    result.show(done);
    if (done.status === "too slow" && !longer && !done.counted) {
      const more = button(words.longer, () => this.ask({ longer: true }));
      this.node.append(make("p", { className: "longer" }, words.slowDevice, " ", more));
    }
    if (!fields) this.warnOfTrouble(done);
    node.classList.remove("running");
    node.dataset.status = done.status ?? "";
    if (!isUnasked) this.announce();
  }

  /** An unfinished exercise above is usual, and matters only if this has failed. @param {Done} done */
  warnOfTrouble({ status }) {
    const cell = this.above().find((it) => it.runner.hasFailed && (!it.isExercise || status === "crashed"));
    const show = small(words.goThere, () => cell?.node.scrollIntoView({ block: "center" }));
    if (cell) this.node.append(make("p", { className: "note" }, words.unfinished, " ", show));
  }

  announce() {
    const said = this.node.querySelectorAll(":scope > :is(pre, .note, .said), .played > * > .view > :first-child");
    const sentences = Array.from(said, (part) => part.textContent);
    this.voice.textContent = sentences.join(" ").slice(0, 600);
    const { top, height } = this.node.getBoundingClientRect();
    const hidden = top + Math.min(height, innerHeight / 2) + 12 - innerHeight;
    if (hidden > 0 && top < 2 * innerHeight) scrollBy(0, hidden);
  }
}
