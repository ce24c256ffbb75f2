// What JupyterLab asks of a prebuilt extension, written by hand so that nothing has to be built.
// These files are not in a folder called static/, which browsers would be told to cache for a year.
(() => {
  const here = document.currentScript.src;
  const beside = (name) => new URL(name, here).href;
  let scope;

  // A package that JupyterLab or another extension shares, if it is installed.
  async function shared(name) {
    const [found] = Object.values(scope[name] ?? {});
    return found && (await found.get())();
  }

  async function get() {
    const style = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    document.head.append(Object.assign(style, { href: beside("lab.css") }));
    const names = ["stills", "maps", "veils", "slides", "narrow"];
    const parts = names.map((name) => import(beside(`${name}.js`)));
    const plugins = await Promise.all(parts.map(async (part) => (await part).default(shared)));
    return () => ({ __esModule: true, default: plugins.filter(Boolean) });
  }

  // anywidget needs both of these, and without them a board is silently dead.
  const { lastCoinOldBrowser } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  if (lastCoinOldBrowser && !(AbortSignal.any && Promise.withResolvers)) {
    const note = Object.assign(document.createElement("p"), { textContent: lastCoinOldBrowser });
    note.style.cssText = "position:fixed;z-index:9999;left:0;right:0;bottom:0;margin:0;padding:12px;font:16px sans-serif;color:#fff;background:#a32424";
    note.setAttribute("role", "alert");
    note.onclick = () => note.remove();
    document.body.append(note);
  }

  (window._JUPYTERLAB ??= {})["last-coin"] = { init: (given) => void (scope = given), get };
})();
