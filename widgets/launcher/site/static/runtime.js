// Starts Pyodide on the site's own packs of files: in the worker, and in Node.js at the build.

/** The one folder on `sys.path`. */
export const LIBRARY = "/lib/picklepond";
/** The standard library is in the packs, so Pyodide's own archive of it is this empty one. */
export const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);

/**
 * Write out the files of a pack, as packs.py joined them.
 * @param {PythonFiles} files
 * @param {Uint8Array} pack
 */
export function unpack(files, pack) {
  let start = pack.indexOf(10) + 1;
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const folder = `${LIBRARY}/${path}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(`${LIBRARY}/${path}`, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/**
 * @param {(options: object) => Promise<Pyodide>} loadPyodide
 * @param {Promise<Uint8Array>} first the pack that Python starts with
 * @param {object} options
 */
export function startPython(loadPyodide, first, options) {
  return loadPyodide({
    // No package comes through Pyodide's own loader.
    lockFileContents: { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} },
    packageBaseUrl: "/",
    env: {
      PYTHONPATH: LIBRARY,
      PICKLEPOND_SITE: "/",
      PICKLEPOND_LESSONS: `${LIBRARY}/own-lessons`,
    },
    fsInit: async (/** @type {PythonFiles} */ files) => unpack(files, await first),
    ...options,
  });
}
