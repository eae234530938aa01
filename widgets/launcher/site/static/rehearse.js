// Run by Node.js or Deno at the build, in a folder that compiling.py has filled.
import { EMPTY_ZIP, LIBRARY, startPython } from "./runtime.js";

const builtIn = (/** @type {string} */ name) => import(`node:${name}`);
const [disk, { argv, cwd }] = await Promise.all(["fs/promises", "process"].map(builtIn));
const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);

await disk.writeFile("python_stdlib.zip", EMPTY_ZIP);
const sources = disk
  .readFile("sources")
  .then((/** @type {Uint8Array} */ all) => new Uint8Array(all));
const python = await startPython(loadPyodide, sources, { indexURL: cwd() });
const { rehearse } = python.pyimport("widgets.launcher.site.worker.rehearsal");
/** @type {[string, Uint8Array][]} */
const compiled = Object.entries(
  rehearse(LIBRARY, argv.slice(2)).toJs({ dict_converter: Object.fromEntries }),
);
const index = JSON.stringify(compiled.map(([path, bytes]) => [path, bytes.length]));
await disk.writeFile("compiled", [`${index}\n`, ...compiled.map(([, bytes]) => bytes)]);
