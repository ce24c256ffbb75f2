// A prebuilt extension, written by hand like the one in gamelib/ui/labextensions.
(() => {
  const beside = ((here) => (name) => new URL(name, here).href)(document.currentScript.src);
  let scope;
  const shared = async (name) => (await Object.values(scope[name])[0].get())();

  async function get() {
    const style = { rel: "stylesheet", href: beside("page.css") };
    document.head.append(Object.assign(document.createElement("link"), style));
    const plugin = await (await import(beside("page.js"))).default(shared);
    return () => ({ __esModule: true, default: [plugin] });
  }

  (window._JUPYTERLAB ??= {})["last-coin-site"] = { init: (given) => void (scope = given), get };
})();
