// What a lesson needs in JupyterLite: quick saving, a way to stop, and a bar for the learner's work.
import { runInOrder } from "./order.js";

const SAVE_AFTER = 700;
const SLOW_START = 120_000;
let button, make, show, askToKeep; // From the pages' modules, whose address the build gives.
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
    askToKeep();
  }
  const save = () => (saving = saving.catch(() => {}).then(saveNow));
  model.contentChanged.connect(() => {
    timer ??= setTimeout(() => ((timer = null), save()), SAVE_AFTER);
  });
  document.addEventListener("visibilitychange", save);
  return save;
}

function restartInPlaceOfInterrupt({ sessionContext: session }, words, renewLock) {
  const ask = async () => {
    if (session.session.kernel.status !== "busy") return;
    const restart = () => (dialog.close(), session.restartKernel());
    const dialog = show([make("p", {}, words.stuck)], [[words.restart, restart]], words.wait);
  };
  session.kernelChanged.connect((_, { newValue: kernel }) => {
    if (!kernel) return;
    const restart = kernel.restart.bind(kernel);
    Object.assign(kernel, { interrupt: ask, restart: () => renewLock().then(restart) });
  });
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
  // On a second visit JupyterLite unregisters every service worker of the host, in use or not.
  // A browser replaces an old one by itself.
  if (navigator.serviceWorker) navigator.serviceWorker.getRegistrations = async () => [];
  const { PageConfig } = await shared("@jupyterlab/coreutils");
  const { IDefaultDrive } = await shared("@jupyterlab/services");
  const { IServiceWorkerManager } = await shared("@jupyterlite/apputils");
  const { ILocalForage } = await shared("@jupyterlite/localforage");
  const { Widget } = await shared("@lumino/widgets");
  runInOrder((await shared("@jupyterlab/cells")).CodeCell);
  const config = JSON.parse(PageConfig.getOption("lastCoin"));
  const { words } = config;
  const home = new URL(PageConfig.getBaseUrl(), location).href;
  const site = new URL(config.root, home);
  const runtime = `${site}python/`;
  const [path, hash] = [new URLSearchParams(location.search).get("path"), location.hash];
  const asset = (name) => `${site}assets/${name}${config.build}`;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: asset("dialog.css") }));
  // A cached lock may name a wheel that a newer build has replaced.
  const renewLock = () => fetch(`${runtime}pyodide-lock.json`, { cache: "no-cache" }).then((it) => it.blob(), () => {});
  const [ours] = await Promise.all([import(asset("work.js")), renewLock()]);
  ({ button, make, show, askToKeep } = ours);

  async function activate(app, serviceWorkers, drive, { localforage }) {
    const folder = new ours.Folder(localforage, config);
    await drive.ready;
    drive._storage = folder; // So that each language's kernel finds the one record.
    await folder.ready;
    const work = new ours.Work(folder, config);
    const isRecorded = await canKeepRecord(serviceWorkers);
    const kept = isRecorded ? words.kept : words.unkept;
    let save = async () => {};
    const isLesson = `${config.language}/${path}` in config.editions;
    const page = isLesson ? path.replace(/ipynb$/, "html") : "index.html";
    const back = make("a", { href: `${home}../${page}` }, `← ${words.page}`);
    const twin = isLesson ? `notebooks/index.html?path=${path}` : "tree/index.html";
    const others = config.others.map((it) => make("a", { href: home + it.home + twin, lang: it.lang }, it.name));
    for (const link of [back, ...others]) {
      link.onclick = (event) => (event.preventDefault(), save().then(() => location.assign(link.href)));
    }
    const status = make("span", { role: "status" }, kept);
    const mine = button(words.work, () => ours.showWork(work, words, () => save(), ...(isRecorded ? [] : [words.why])));
    // A phone has no Shift + Enter.
    const run = button(`▶ ${words.run}`, () => app.commands.execute("notebook:run-cell"));
    run.hidden = true;
    const node = make("div", { id: "last-coin-bar" }, back, ...others, status, run, mine);
    app.shell.add(new Widget({ node }), "top", { rank: 0 });

    function createNew(panel) {
      save = keepSaved(panel);
      run.hidden = !matchMedia("(any-pointer: coarse)").matches;
      restartInPlaceOfInterrupt(panel, words, renewLock);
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

  const requires = [IServiceWorkerManager, IDefaultDrive, ILocalForage];
  return { id: "last-coin-site:page", autoStart: true, requires, activate };
};
