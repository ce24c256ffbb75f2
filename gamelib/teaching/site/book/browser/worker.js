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

async function start({ runtime, packages, prelude }) {
  const [python, views] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then((it) => it.loadPyodide({ indexURL: runtime, packages })),
    fetch("views.txt").then((reply) => reply.text()),
  ]);
  const globals = python.toPy({ __name__: "views" });
  python.runPython(views, { globals });
  globals.get("start")(prelude);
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
