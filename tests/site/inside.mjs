// Runs a Python file in a built site's own Pyodide, on its own packs, with no browser.
// Arguments: the site's folder, the file, and what the file finds in `sys.argv`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const [site, script, ...words] = process.argv.slice(2);
const read = (name) => {
  const file = readdirSync(`${site}/static`).find((each) => each.startsWith(`${name}-`));
  return new Uint8Array(readFileSync(`${site}/static/${file}`));
};
const worker = new TextDecoder().decode(read("worker"));
const { packs } = JSON.parse(worker.match(/^const RUNTIME = (.*);/)[1]);
const { wasm, glue, start, ...later } = packs;

writeFileSync("runtime.mjs", readFileSync(new URL("../../widgets/launcher/site/static/runtime.js", import.meta.url)));
writeFileSync("pyodide.mjs", read("pyodide"));
writeFileSync("pyodide.asm.mjs", gunzipSync(read("glue")));
writeFileSync("pyodide.asm.wasm", gunzipSync(read("wasm")));
const { EMPTY_ZIP, startPython, unpack } = await import(pathToFileURL("runtime.mjs"));
const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
writeFileSync("python_stdlib.zip", EMPTY_ZIP);

const first = Promise.resolve(new Uint8Array(gunzipSync(read("start"))));
const python = await startPython(loadPyodide, first, { indexURL: process.cwd() });
const taken = [];
python.pyimport("widgets.launcher.site.worker.imports").install({
  waiting: Object.fromEntries(Object.entries(later).map(([name, { modules }]) => [name, modules])),
  fetch: (name) => taken.push(name) && read(name),
  unpack: (pack) => unpack(python.FS, pack),
});
python.pyimport("sys").argv = python.toPy([script, ...words]);
python.globals.set("packs_taken", taken);
python.runPython(readFileSync(script, "utf-8"), { filename: script });
