// jupyterlab-deck, with one step to a slide, and with shows that end when their lesson is left.

import { OURS, isOurs, turnsOutOurs } from "./ours.js";

const SETTINGS = "@deathbeds/jupyterlab-deck:plugin";
const KEYS = {
  "deck:forward": ["PageDown", "ArrowRight", "ArrowDown", "Space"],
  "deck:back": ["PageUp", "ArrowLeft", "ArrowUp", "Shift Space"],
};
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
  notebook.activeCellIndex = next;
  notebook.outerNode.scrollTop = 0;
}

// The deck's own keys wait for the notebook to have the focus, which JupyterLab gives to a cell.
function addKeys(commands) {
  const slide = `body .jp-Deck.${OURS} .jp-Notebook.jp-mod-commandMode .jp-Cell`;
  for (const [command, [anywhere, ...keys]] of Object.entries(KEYS)) {
    // A presenter's clicker sends these two, and must work after a click on a board too.
    commands.addKeyBinding({ command, keys: [anywhere], selector: `.jp-Deck.${OURS}` });
    for (const key of keys) {
      commands.addKeyBinding({ command, keys: [key], selector: `${slide}:focus` });
    }
  }
}

async function activate(app, deck, registry) {
  addKeys(app.commands);
  let theirGo;
  deck.activeChanged.connect(() => {
    const presenter = deck.activePresenter;
    if (presenter?.id !== "notebooks") return;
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
