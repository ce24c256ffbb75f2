// One job of inside/work.py. It has a Python of its own, since the kernel may be busy or stuck.
onmessage = async ({ data: { python, job, given, language } }) => {
  try {
    const { loadPyodide } = await import(`${python}pyodide.mjs`);
    const pyodide = await loadPyodide({ indexURL: python, packages: ["last-coin-work"] });
    const done = pyodide.pyimport("gamelib.teaching.site.inside.jobs").run(job, given, language);
    postMessage(done.toJs({ dict_converter: Object.fromEntries }));
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
