// node kernel.mjs JOB.json: starts the site's kernel as JupyterLite does, and runs in_kernel.py.
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const job = process.argv[2];
const { folder, options, notebooks } = JSON.parse(readFileSync(job, "utf8"));
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const pyodide = await loadPyodide({ indexURL: folder + sep, stdout() {}, ...options });
  const globals = pyodide.toPy({ notebooks });
  const code = readFileSync(new URL("in_kernel.py", import.meta.url), "utf8");
  await pyodide.runPythonAsync(code, { globals });
  writeFileSync(job, await pyodide.runPythonAsync("await run_all(notebooks)", { globals }));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
