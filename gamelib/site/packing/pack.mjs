// node pack.mjs PYODIDE WORK JOB: runs pack.py in Pyodide, on the archives in the folder WORK.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, work, job] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const { FS, runPython } = await loadPyodide({ indexURL: folder + sep });
  const names = readdirSync(work);
  FS.mkdir("/work");
  for (const name of names) FS.writeFile(`/work/${name}`, readFileSync(join(work, name)));
  runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  runPython(`${job}()`);
  for (const name of names) writeFileSync(join(folder, name), FS.readFile(`/work/${name}`));
} catch (error) {
  console.error(error.message); // Left alone, Node would print a megabyte of Pyodide's source.
  process.exit(1);
}
