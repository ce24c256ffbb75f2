// jupyterlab-deck, with one step to a slide, and with shows that end when their lesson is left.

import { isOurs, turnsOutOurs } from "./ours.js";

const SETTINGS = "@deathbeds/jupyterlab-deck:plugin";
const CLICKER = { PageDown: "forward", PageUp: "back" }; // These work wherever the focus is.
const ARROWS = { ArrowRight: "forward", ArrowDown: "forward", ArrowLeft: "back", ArrowUp: "back" };
const TAKES_KEYS = "input, select, textarea, [contenteditable], .last-coin svg [data-key], dialog, .lm-Menu";
const TAKES_ESCAPE = "[contenteditable], dialog, .lm-Menu";
const LEAST_FIT = 0.65; // Any smaller could not be read, so the rest scrolls.
const presenting = () => document.body.dataset.jpDeckMode === "presenting";
const pause = () => new Promise((done) => setTimeout(done, 50));

// Left alone, a step selects the next cell, which is mostly on the same slide.
function goOneSlide({ content: notebook }, direction) {
  const starts = notebook.widgets.flatMap(({ model }, i) => {
    const kind = model.getMetadata("slideshow")?.slide_type;
    return i === 0 || ["slide", "subslide", "fragment"].includes(kind) ? [i] : [];
  });
  const now = starts.findLastIndex((start) => start <= notebook.activeCellIndex);
  const next = starts[now + (["forward", "down"].includes(direction) ? 1 : -1)];
  if (next === undefined) return;
  notebook.mode = "command";
  notebook.activeCellIndex = next;
  notebook.outerNode.scrollTo(0, 0);
  // The cell that had the focus is now hidden. From this one, Tab leads to the slide's board.
  requestAnimationFrame(() => notebook.activeCell?.node.focus({ preventScroll: true }));
}

function directionOf({ key, target, shiftKey, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey) return;
  if (key in CLICKER) return CLICKER[key];
  if (target.closest(TAKES_KEYS)) return;
  if (key === " ") return !target.closest("button, summary") && (shiftKey ? "back" : "forward");
  return ARROWS[key];
}

// JupyterLab's key bindings need the focus to be in the notebook, and it often falls to the page.
function addKeys(deck) {
  function step(event) {
    if (!presenting() || !isOurs(deck.activeWidget)) return;
    const direction = directionOf(event);
    const ends = event.key === "Escape" && !event.target.closest(TAKES_ESCAPE);
    if (!direction && !ends) return;
    event.preventDefault();
    event.stopPropagation();
    if (ends) deck.stop();
    else goOneSlide(deck.activeWidget, direction);
  }
  addEventListener("keydown", step, true);
}

// A verdict or an open fold can make a slide too tall. Scaling it leaves every width as it is.
const fitting = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const height = target.offsetHeight;
    const fit = Math.min(1, Math.max(LEAST_FIT, innerHeight / height));
    target.style.setProperty("--fit", fit);
    target.style.setProperty("--spare", `${Math.floor(height * (fit - 1))}px`);
  }
});

// Just before each is shown, since the deck draws its buttons again and again.
function translateTooltips() {
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const words = new Map(config.lastCoinTooltips);
  function translate({ target }) {
    for (let node = target; node instanceof Element; node = node.parentElement) {
      if (words.has(node.title)) node.title = words.get(node.title);
    }
  }
  for (const kind of ["pointerover", "focusin"]) addEventListener(kind, translate, true);
}

async function activate(app, deck, registry) {
  addKeys(deck);
  translateTooltips();
  let theirGo;
  deck.activeChanged.connect(() => {
    const presenter = deck.activePresenter;
    fitting.disconnect();
    if (presenter?.id !== "notebooks") return;
    if (deck.activeWidget) fitting.observe(deck.activeWidget.content.viewportNode);
    theirGo ??= presenter.go;
    presenter.go = (panel, ...how) => (isOurs(panel) ? goOneSlide : theirGo)(panel, ...how);
  });
  let ending = false;
  async function end() {
    if (ending) return;
    ending = true;
    do await pause();
    while (!presenting());
    if (await turnsOutOurs(deck.activeWidget)) {
      await deck.start(true); // A show that is stopped while it starts is left half shown.
      await deck.stop();
    }
    ending = false;
  }
  app.shell.currentChanged?.connect((_, { newValue }) => {
    if (presenting() && newValue && newValue !== deck.activeWidget) end();
  });
  // The deck keeps "presenting" among the user's settings, and starts again by itself.
  if ((await registry.load(SETTINGS)).composite.active) end();
}

export default async (shared) => {
  const deck = await shared("@deathbeds/jupyterlab-deck");
  const { ISettingRegistry } = await shared("@jupyterlab/settingregistry");
  const requires = [deck?.IDeckManager, ISettingRegistry];
  return deck && { id: "last-coin:slides", autoStart: true, requires, activate };
};
