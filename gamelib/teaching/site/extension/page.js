// What a lesson needs in JupyterLite: quick saving, a way to stop, and a bar for the learner's work.
import { button, make, show, showWork } from "./dialogs.js";
import { Work } from "./work.js";

const SAVE_AFTER = 700;
const SLOW_START = 120_000;
const pause = (time) => new Promise((done) => setTimeout(done, time));

// Jupyter counts the kernel's name as a change. Here a lesson is saved once it is edited or run.
function keepSaved({ context }) {
  const model = context.model;
  const state = () =>
    JSON.stringify([...model.cells].map((c) => [c.type, c.sharedModel.source, c.executionCount]));
  let saved, timer;
  let saving = context.ready.then(() => (saved = state()));
  async function saveNow() {
    const now = state();
    if (now === saved) return void (model.dirty = false);
    await context.save();
    saved = now;
    navigator.storage?.persist?.();
  }
  const save = () => (saving = saving.catch(() => {}).then(saveNow));
  model.contentChanged.connect(() => {
    timer ??= setTimeout(() => ((timer = null), save()), SAVE_AFTER);
  });
  document.addEventListener("visibilitychange", save);
  return save;
}

function restartInPlaceOfInterrupt({ sessionContext: session }, words) {
  const ask = async () => {
    if (session.session.kernel.status !== "busy") return;
    const restart = () => (dialog.close(), session.restartKernel());
    const dialog = show([make("p", {}, words.stuck)], [[words.restart, restart]], words.wait);
  };
  session.kernelChanged.connect((_, { newValue }) => newValue && (newValue.interrupt = ask));
}

// After an error JupyterLite drops every waiting cell, even those that asked to go on.
function goOnAfterErrors(CodeCell) {
  const execute = CodeCell.execute;
  let queue = Promise.resolve();
  CodeCell.execute = (cell, session, metadata) => {
    if (!metadata?.tags?.includes("raises-exception")) return execute(cell, session, metadata);
    return (queue = queue.catch(() => {}).then(() => execute(cell, session, metadata)));
  };
}

// Each tab has a Python of its own, and a Chromebook has room for few.
function openLessonsInThisTab({ content, context }, save) {
  const links = content.rendermime.linkHandler;
  const usual = links.handleLink.bind(links);
  links.handleLink = (node, path, id) => {
    if (!path.endsWith(".ipynb") || path === context.path) return usual(node, path, id);
    node.onclick = (event) => {
      event.preventDefault();
      save().then(() => location.assign(`?path=${encodeURIComponent(path)}${id ?? ""}`));
    };
  };
}

async function goToCell({ content: notebook, revealed }, hash) {
  const id = new URLSearchParams(hash.slice(1)).get("cell-id");
  await revealed;
  const index = notebook.widgets.findIndex((cell) => cell.model.id === id);
  if (index < 0) return;
  notebook.activeCellIndex = index;
  // The cells above take their full height only bit by bit.
  const stay = new ResizeObserver(() => notebook.scrollToItem(index, "center"));
  stay.observe(notebook.viewportNode);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, () => stay.disconnect(), { once: true, capture: true });
  }
}

// The kernel reaches the record through JupyterLite's service worker, so it must wait for that.
async function canKeepRecord(manager) {
  const workers = navigator.serviceWorker;
  if (!workers || !(await manager.ready.then(() => true, () => false))) return false;
  await workers.ready;
  for (let tries = 0; tries < 30 && !workers.controller; tries++) await pause(100);
  if (workers.controller) sessionStorage.removeItem("last-coin-reloaded");
  else if (!sessionStorage.getItem("last-coin-reloaded")) {
    // A forced reload goes round the service worker, and a plain one does not.
    sessionStorage.setItem("last-coin-reloaded", "yes");
    location.reload();
  }
  return Boolean(workers.controller);
}

export default async (shared) => {
  const { PageConfig } = await shared("@jupyterlab/coreutils");
  const { IServiceWorkerManager } = await shared("@jupyterlite/apputils");
  const { Widget } = await shared("@lumino/widgets");
  goOnAfterErrors((await shared("@jupyterlab/cells")).CodeCell);
  const config = JSON.parse(PageConfig.getOption("lastCoin"));
  const { words } = config;
  const home = new URL(PageConfig.getBaseUrl(), location).href;
  const [path, hash] = [new URLSearchParams(location.search).get("path"), location.hash];

  async function activate(app, serviceWorkers) {
    const work = new Work(app.serviceManager.contents, home, config);
    const isRecorded = await canKeepRecord(serviceWorkers);
    const kept = isRecorded ? words.kept : words.unkept;
    let save = async () => {};
    const page = path in config.editions ? path.replace(/ipynb$/, "html") : "index.html";
    const back = make("a", { href: `${home}../${page}` }, `← ${words.book}`);
    const twin = path in config.editions ? `notebooks/index.html?path=${path}` : "tree/index.html";
    const others = config.others.map((it) => make("a", { href: home + it.home + twin, lang: it.lang }, it.name));
    for (const link of [back, ...others]) {
      link.onclick = (event) => (event.preventDefault(), save().then(() => location.assign(link.href)));
    }
    const status = make("span", { role: "status" }, kept);
    const mine = button(words.work, () => showWork(work, words, () => save(), isRecorded));
    // A phone has no Shift + Enter.
    const run = button(`▶ ${words.run}`, () => app.commands.execute("notebook:run-cell"));
    run.hidden = true;
    const node = make("div", { id: "last-coin-bar" }, back, ...others, status, run, mine);
    app.shell.add(new Widget({ node }), "top", { rank: 0 });

    function createNew(panel) {
      save = keepSaved(panel);
      run.hidden = !matchMedia("(any-pointer: coarse)").matches;
      restartInPlaceOfInterrupt(panel, words);
      openLessonsInThisTab(panel, save);
      goToCell(panel, hash);
      status.textContent = words.starting;
      const late = setTimeout(() => (status.textContent = words.slow), SLOW_START);
      const session = panel.sessionContext;
      session.ready
        .then(() => session.session.kernel.info)
        .then(() => (clearTimeout(late), (status.textContent = kept)));
    }
    app.docRegistry.addWidgetExtension("Notebook", { createNew });

    // Jupyter opens the lesson only after this. If it fails, the learner's copy opens as it is.
    const said = await work.correct(path).catch((error) => (console.error(error), []));
    if (said.length) app.restored.then(() => show([make("p", {}, ...said)], [], words.close));
  }

  return { id: "last-coin-site:page", autoStart: true, requires: [IServiceWorkerManager], activate };
};
