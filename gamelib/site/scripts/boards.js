// @ts-nocheck
// Joins the lesson's own boards to Python. No game and no words live here.

import panel from "../../ui/panel.js";
import { Python } from "./python.js";
import { record } from "./record.js";
import { remembered } from "./remembered.js";
import { settings } from "./settings.js";

const tables = new Map(); // Plots have their own, so that no board waits for one.
const boards = [];

export function newPython(loadPlots = false) {
  const { language, plots, solutions } = settings;
  return new Python({ language, plots, loadPlots, solutions }, record);
}

// Shows a board's HTML in `el`, and gives the function that shows its next.
export function mount(el, html, send) {
  let changed;
  panel.render({ model: { get: () => html, on: (_, show) => (changed = show), send }, el });
  return (next) => ((html = next), changed());
}

// A Python, and whose turn it is to use it.
class Table {
  constructor(isForPlots) {
    this.python = newPython(isForPlots);
    this.python.start().then(() => this.work(), this.fail);
  }

  fail = () => {
    this.failed = true;
    report();
  };

  // A press before all else, and nothing for a board that is out of sight.
  async work() {
    report();
    if (this.busy || !this.python.isAwake) return;
    const mine = boards.filter((board) => board.table === this);
    const board = mine.find((b) => b.presses.length) ?? mine.find((b) => b.inSight && b.stale);
    if (!board) return;
    this.busy = true;
    await board.update(this.python).catch(this.fail);
    this.busy = false;
    this.work();
  }
}

class Board {
  presses = [];
  stale = true;

  constructor(node) {
    this.node = node;
    // Of the drawings for a phone and for a wider screen, the style shows one.
    this.el = [...node.children].find((drawing) => getComputedStyle(drawing).display !== "none");
    node.replaceChildren(this.el);
    this.width = this.drawnFor = Number(this.el.querySelector(".view")?.dataset.width ?? 900);
    if (this.el.matches(".last-coin")) this.show(this.el.innerHTML);
  }

  show(html) {
    this.show = mount(this.el, html, (message) => this.send(message));
  }

  send(message) {
    if (message.width) {
      // Only the two widths that were drawn ahead, so that a board wakes with no change of size.
      const width = "plot" in this.node.dataset ? message.width : matchMedia("(min-width: 700px)").matches ? 740 : 340;
      if (width === this.width) return;
      [this.width, this.stale] = [width, true];
    } else this.presses.push(this.live ? message : this.early(message));
    this.wake();
  }

  wake() {
    const isPlot = "plot" in this.node.dataset;
    if (!tables.has(isPlot)) tables.set(isPlot, new Table(isPlot));
    this.table = tables.get(isPlot);
    this.table.work();
  }

  // Any number of marks can wait for Python, but only one move.
  early(message) {
    const target = targets(this.el).find(({ dataset }) => dataset.key === message.key);
    if (!target) return message;
    if (target.matches("[aria-pressed]")) {
      target.classList.toggle("kept");
      return message;
    }
    if (this.el.querySelector(".kept")) return { key: "" };
    target.classList.add("kept");
    return { ...message, label: target.dataset.name };
  }

  async update(python) {
    const { name, source, exercise } = this.node.dataset;
    if (!this.live) {
      const given = { name, source, width: this.drawnFor, saved: remembered.get(name), exercise };
      const html = await python.ask("screens.wake", given);
      this.presses = this.presses.map((press) => sameMove(press, html));
      this.live = true;
    }
    const messages = this.presses.splice(0);
    if (this.stale) messages.push({ width: this.width });
    this.stale = false;
    const { html, keep } = await python.ask("screens.press", { name, messages });
    this.show(html);
    this.node.classList.add("awake");
    if (keep !== null) remembered.set(name, keep);
  }
}

const targets = (root) => [...root.querySelectorAll("svg [data-key]")];

// Another Python made the first drawing, and may have numbered the moves in another order.
function sameMove({ label, ...press }, html) {
  if (!label) return press;
  const drawn = targets(new DOMParser().parseFromString(html, "text/html"));
  const keys = drawn.filter((t) => t.getAttribute("aria-label") === label).map((t) => t.dataset.key);
  return keys.includes(press.key) ? press : { ...press, key: keys[0] ?? "" };
}

function report() {
  const all = [...tables.values()];
  const states = {
    failed: all.some((table) => table.failed),
    kept: boards.some((board) => !board.live && board.presses.length),
    loading: all.some((table) => !table.python.isAwake),
    ready: true,
  };
  document.documentElement.dataset.python = Object.keys(states).find((state) => states[state]);
}

export function whenInSight(node, look, rootMargin = "150px") {
  new IntersectionObserver((entries) => look(entries.at(-1).isIntersecting), { rootMargin }).observe(node);
}

export function startBoards() {
  boards.push(...[...document.querySelectorAll(".live")].map((node) => new Board(node)));
  for (const board of boards) whenInSight(board.node, (is) => (board.inSight = is) && board.wake());
  boards.find((board) => !("plot" in board.node.dataset))?.wake();
}
