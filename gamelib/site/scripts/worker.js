// Python, off the page's thread. The first message starts it. Each later one goes to browser/page.py.

import { base64, bytesOf, RECORD } from "./bytes.js";

/**
 * `plots` are the packages for a plot, if the site has them. They can be loaded only at the start.
 * @typedef {{language: string, plots?: string[], loadPlots?: boolean, solutions?: boolean}} Options
 */

/** @type {(kind: string, value?: unknown) => void} */
const tell = (kind, value) => postMessage({ kind, value });
let failure = "unloaded";

/** The page ends this worker, and tells the learner why. @param {unknown} error */
function fail(error) {
  console.error(error);
  tell("failed", /call stack|too much recursion/.test(String(error)) ? "deep" : failure);
}

// Pyodide waits for ever if this fails, as it does where a server does not know the type of .wasm.
const streaming = WebAssembly.instantiateStreaming;
/** @type {typeof streaming} */
WebAssembly.instantiateStreaming = async (pending, imports) => {
  try {
    const reply = await pending;
    if (reply.headers.get("Content-Type") === "application/wasm") return await streaming(reply, imports);
    return await WebAssembly.instantiate(await reply.arrayBuffer(), imports);
  } catch (error) {
    fail(error);
    throw error;
  }
};

/** library.py says what the file holds. @returns {Promise<[string, Uint8Array][]>} */
async function fetchLibrary() {
  const { body } = await fetch(`library.bin${location.search}`);
  const bytes = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let at = new Uint8Array(bytes).indexOf(10) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.slice(0, at))));
  return sizes.map(([path, size]) => [path, new Uint8Array(bytes.slice(at, (at += size)))]);
}

/** At once, since Python cannot await it. @type {(address: string, type?: XMLHttpRequestResponseType) => any} */
function download(address, responseType = "text") {
  const request = Object.assign(new XMLHttpRequest(), { responseType });
  tell("expect", Infinity);
  try {
    request.open("GET", address, false);
    request.send();
  } finally {
    if (request.status === 200) tell("expect");
    else tell("failed", "unfetched");
  }
  return request.response;
}

/**
 * Gives Python the record's files, and then tells what a job did to them. None is ever changed.
 * @param {any} FS @param {Record<string, string>} files
 */
function lend(FS, files) {
  FS.mkdirTree(`${FS.cwd()}/${RECORD}`);
  /** @type {() => string[]} */
  const here = () => FS.readdir(RECORD).filter((/** @type {string} */ name) => name[0] !== ".");
  const lent = Object.keys(files).filter((name) => /^[^./][^/]*$/.test(name));
  /** @type {(names: string[], from: string[]) => string[]} */
  const missing = (names, from) => names.filter((name) => !from.includes(name));
  for (const name of missing(here(), lent)) FS.unlink(`${RECORD}/${name}`);
  for (const name of missing(lent, here())) FS.writeFile(`${RECORD}/${name}`, bytesOf(files[name]));
  return () => ({
    written: Object.fromEntries(missing(here(), lent).map((name) => [name, base64(FS.readFile(`${RECORD}/${name}`))])),
    removed: missing(lent, here()),
  });
}

/** @param {Options & {runtime: string}} options */
async function start({ runtime, language, plots = [], loadPlots = false, solutions = true }) {
  const options = { indexURL: runtime, lockFileURL: `${runtime}pyodide-lock.json${location.search}` };
  const [python, library] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then((it) => it.loadPyodide(options)),
    fetchLibrary(),
  ]);
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const [path, content] of library) {
    python.FS.mkdirTree(`${extractDir}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${extractDir}/${path}`, content);
  }
  /** @param {string} name */
  function fetchLarge(name) {
    if (name === "numpy") {
      const wheel = download(runtime + python.lockfile.packages.numpy.file_name, "arraybuffer");
      python.unpackArchive(wheel, "zip", { extractDir });
    } else if (plots.length) tell("failed", loadPlots ? "unfetched" : "plots");
  }
  python.pyimport("importlib").invalidate_caches();
  const page = python.pyimport("gamelib.browser.page");
  page.start(language, tell, download, fetchLarge, solutions);
  if (loadPlots) {
    failure = "unfetched";
    await python.loadPackage(plots);
    python.pyimport("matplotlib.pyplot"); // Pyodide only logs a package that it could not load.
  }
  failure = "died";

  /** @param {{job: string, given: string, record?: Record<string, string>}} request */
  async function work({ job, given, record }) {
    const changes = record && lend(python.FS, record);
    postMessage({ result: page.answer(job, given), changes: changes?.() });
  }
  self.onmessage = ({ data }) => work(data).catch(fail);
  postMessage({});
}

self.onmessage = ({ data }) => start(data).catch(fail);
self.onunhandledrejection = ({ reason }) => fail(reason);
