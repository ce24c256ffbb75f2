// Joins each board on the page to Python, in a worker. No game and no words live here.

import panel from "./panel.js";

const { runtime, prelude } = document.body.dataset;
const pythons = new Map(); // By the large package that it loads, so that no board waits for a plot.
const boards = [];

class Python {
  starting = true;
  busy = true;

  constructor(large) {
    const packages = large ? [large] : [];
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.ask({ runtime: new URL(runtime, location).href, packages, prelude }).then(() => {
      this.starting = this.busy = false;
      this.work();
    }, this.fail);
  }

  fail = (error) => {
    console.error(error);
    this.failed = true;
    report();
  };

  ask(request) {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) => (data.failed ? reject(data.failed) : resolve(data));
      this.worker.onerror = reject;
      this.worker.postMessage(request);
    });
  }

  // One request at a time, a press before all else, and nothing for a board that is out of sight.
  async work() {
    report();
    if (this.busy) return;
    const mine = boards.filter((board) => board.python === this && !board.broken);
    const board = mine.find((b) => b.presses.length) ?? mine.find((b) => b.inSight && b.stale);
    if (!board) return;
    this.busy = true;
    await board.update().catch((error) => {
      board.broken = true;
      this.fail(error);
    });
    this.busy = false;
    this.work();
  }
}

class Board {
  presses = [];
  stale = true;

  constructor(node) {
    this.node = node;
    this.store = `${new URL("..", import.meta.url).pathname} ${node.dataset.name}`;
    // Of the drawings for a phone and for a wider screen, the style shows one.
    this.el = [...node.children].find((drawing) => drawing.offsetParent) ?? node.firstChild;
    node.replaceChildren(this.el);
    this.width = this.drawnFor = Number(this.el.querySelector(".view")?.dataset.width ?? 900);
    if (this.el.matches(".last-coin")) this.show(this.el.innerHTML);
  }

  show(html) {
    this.html = html;
    if (this.changed) return this.changed();
    const model = { get: () => this.html, on: (_, f) => (this.changed = f), send: (m) => this.send(m) };
    panel.render({ model, el: this.el });
  }

  send(message) {
    if (message.width) [this.width, this.stale] = [message.width, true];
    else this.presses.push(this.live ? message : this.early(message));
    this.wake();
  }

  wake() {
    const { package: large } = this.node.dataset;
    if (!pythons.has(large)) pythons.set(large, new Python(large));
    this.python = pythons.get(large);
    this.python.work();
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
    return { ...message, label: target.getAttribute("aria-label") };
  }

  async update() {
    const { name, source } = this.node.dataset;
    if (!this.live) {
      const messages = [{ width: this.drawnFor }];
      const { html } = await this.python.ask({ name, source, saved: this.saved(), messages });
      this.presses = this.presses.map((press) => sameMove(press, html));
      this.live = true;
    }
    const messages = this.presses.splice(0);
    if (this.stale) messages.push({ width: this.width });
    this.stale = false;
    const { html, keep } = await this.python.ask({ name, messages });
    this.show(html);
    this.node.classList.add("awake");
    if (keep !== null) this.save(keep);
  }

  // A browser may refuse storage. Then marks last only as long as the page.
  saved() {
    try {
      return JSON.parse(localStorage.getItem(this.store));
    } catch {
      return null;
    }
  }

  save(value) {
    try {
      localStorage.setItem(this.store, JSON.stringify(value));
    } catch {}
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
  const all = [...pythons.values()];
  const states = {
    failed: all.some((python) => python.failed),
    kept: boards.some((board) => !board.live && board.presses.length),
    loading: all.some((python) => python.starting),
    ready: true,
  };
  document.documentElement.dataset.python = Object.keys(states).find((state) => states[state]);
}

boards.push(...[...document.querySelectorAll(".live")].map((node) => new Board(node)));
for (const board of boards) {
  const look = (entries) => {
    board.inSight = entries.at(-1).isIntersecting;
    if (board.inSight) board.wake();
  };
  new IntersectionObserver(look, { rootMargin: "150px" }).observe(board.node);
}
boards.find((board) => !board.node.dataset.package)?.wake();

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-share]");
  if (!link || !(navigator.share || navigator.clipboard)) return;
  event.preventDefault();
  const { share: text, copied } = link.dataset;
  const copy = async () => {
    await navigator.clipboard.writeText(`${text} ${link.href}`);
    link.textContent = copied;
  };
  if (!navigator.share) copy();
  else navigator.share({ text, url: link.href }).catch(({ name }) => name === "AbortError" || copy());
});
