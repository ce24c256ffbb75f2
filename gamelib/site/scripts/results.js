// What one run of a cell shows: its printing while it lasts, and then its outputs.

import { mount } from "./boards.js";
import { button, make } from "./dom.js";
import { Ended } from "./python.js";
import { python, withPlots } from "./runs.js";
import { settings, words } from "./settings.js";

/**
 * @typedef {{text?: string, note?: string, html?: string, board?: string}} Output
 * @typedef {{shown: Output[], status?: string | null, failed?: boolean, counted?: boolean}} Done As browser/cells.py gives it.
 */

/** @type {(error: unknown) => Done} */
export function ended(error) {
  if (!(error instanceof Ended)) throw error;
  const status = error.message.startsWith("slow") ? "too slow" : error.message;
  return { shown: [{ html: settings.cards[error.message] ?? "" }], status, failed: true };
}

const stopButton = () => button(words.stop, () => python.end("stopped"));

export class Result {
  printed = make("pre", { className: "printed", translate: false });
  progress = make("span", {}, python.isAwake ? words.running : words.waking);
  seed = Math.floor(Math.random() * 2 ** 30);
  /** @type {object[]} On its boards, so that a new Python can play them again. */
  presses = [];
  life = -1;

  /** `replay` does the run's work again, unseen. @param {HTMLElement} node @param {() => Promise<unknown>} replay */
  constructor(node, replay) {
    this.node = node;
    this.replay = replay;
    this.width = Math.max(280, Math.floor((node.clientWidth - 2) / 20) * 20);
    this.busy = make("p", { className: "busy" }, this.progress, stopButton());
    node.replaceChildren(this.printed, this.busy);
    this.timer = setTimeout(() => this.busy.append(make("span", {}, words.still)), 1000 * settings.seconds);
  }

  /** @type {(kind: string, value: string) => void} */
  hear = (kind, value) => {
    if (kind === "printed") this.printed.append(value);
    else this.progress.textContent = value || words.running;
  };

  // Its own code is about to run, perhaps for the second time.
  restart() {
    this.printed.replaceChildren();
    this.progress.textContent = words.running;
  }

  /** @param {Done} done */
  show({ shown }) {
    clearTimeout(this.timer);
    this.life = python.life;
    const silent = shown.length || this.printed.textContent ? [] : [make("p", { className: "notice" }, words.silent)];
    this.busy.replaceWith(...shown.map((output) => this.drawn(output)), ...silent);
  }

  /** @param {Output} output */
  drawn({ text, note, html = "", board }) {
    if (text !== undefined) return make("pre", { translate: false }, text);
    if (note) return make("p", { className: "note" }, note);
    if (!board) return make("div", { className: "said", innerHTML: html });
    const [el, trouble] = [make("div", {}), make("div", { className: "said" })];
    const show = mount(el, html, async (/** @type {object} */ message) => {
      const stop = make("p", { className: "busy slow" }, words.running, stopButton());
      trouble.replaceChildren(stop);
      try {
        show((await this.press({ name: board, messages: [message] })).html);
        stop.remove();
      } catch (error) {
        trouble.innerHTML = ended(error).shown[0].html ?? "";
      }
    });
    return make("div", { className: "played awake" }, el, trouble);
  }

  /** @param {object} given */
  press(given) {
    const work = async () => {
      if (this.life !== python.life) {
        await this.replay();
        for (const earlier of this.presses) await python.call("cells.press", earlier, { counts: false });
        this.life = python.life;
      }
      const drawn = await python.call("cells.press", given, { seconds: Infinity });
      this.presses.push(given);
      return drawn;
    };
    return python.inTurn(() => withPlots(work));
  }
}
