// Python, off the page's thread. The first message starts it. Each later one goes to views.py.

const fail = (error) => postMessage({ failed: String(error) });

// Pyodide waits for ever if this fails, as it does where a server does not know the type of .wasm.
const streaming = WebAssembly.instantiateStreaming;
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

const home = (python) => python.runPython("import site; site.getsitepackages()[0]");

// library.py says what the file holds.
async function fetchLibrary() {
  const { body } = await fetch("library.bin");
  const bytes = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let at = new Uint8Array(bytes).indexOf(10) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.slice(0, at))));
  return sizes.map(([path, size]) => [path, new Uint8Array(bytes.slice(at, (at += size)))]);
}

// An import cannot await, so this does not use loadPackage.
function fetchNumpy(python, runtime) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  request.open("GET", runtime + python.lockfile.packages.numpy.file_name, false);
  request.send();
  const extractDir = home(python);
  if (request.status === 200) python.unpackArchive(request.response, "zip", { extractDir });
}

async function start({ runtime, packages, prelude }) {
  const [python, views, library] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then((it) => it.loadPyodide({ indexURL: runtime, packages })),
    fetch("views.txt").then((reply) => reply.text()),
    fetchLibrary(),
  ]);
  const folder = home(python);
  for (const [path, content] of library) {
    python.FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${folder}/${path}`, content);
  }
  const globals = python.toPy({ __name__: "views" });
  python.runPython(views, { globals });
  globals.get("start")(prelude);
  globals.get("fetch_numpy_when_wanted")(() => fetchNumpy(python, runtime));
  const answer = globals.get("answer");
  onmessage = ({ data }) => {
    try {
      postMessage(JSON.parse(answer(JSON.stringify(data))));
    } catch (error) {
      fail(error);
    }
  };
  postMessage({});
}

onmessage = ({ data }) => start(data).catch(fail);
onunhandledrejection = ({ reason }) => fail(reason);
