/** The Python runtime as the page wants it: four gzipped files. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
const PYODIDE = join(WEB, "node_modules/pyodide");
const CACHE = join(WEB, "node_modules/.cache/mazehunt");

/**
 * Pyodide starts an event loop and a package installer, which pull in about a hundred
 * modules. mazehunt uses neither, so these take their place with just the names that
 * Pyodide looks up as it starts.
 */
const STAND_INS = [
  [
    "asyncio.py",
    "class InvalidStateError(Exception): ...\ndef get_event_loop(): raise RuntimeError('There is no event loop here.')",
  ],
  ["pyodide/__init__.py", ""],
  ["pyodide/ffi.py", ""],
  ["pyodide/code.py", "from _pyodide._base import eval_code"],
  [
    "pyodide/_package_loader.py",
    "from collections import UserString\nSITE_PACKAGES = DSO_DIR = UserString('/lib')\ndef init_loaded_packages(): ...",
  ],
];

/** @param {Uint8Array | string} content */
export const gzipped = (content) => gzipSync(content, { level: 9 });

/** @param {Uint8Array | string} content */
export const digest = (content) => createHash("sha256").update(content).digest();

/** @param {unknown} english the texts, which exports and students' errors are written in
 * @returns {Promise<Record<string, Uint8Array>>} */
export async function runtime(english) {
  const root = join(WEB, "../mazehunt");
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((f) => f.endsWith(".py"));
  const sources = files
    .sort()
    .map((file) => [`mazehunt/${file.replaceAll("\\", "/")}`, readFileSync(join(root, file), "utf8")]);
  sources.push([
    "mazehunt/texts/files.py",
    `TEXTS = ${JSON.stringify(english)}\ndef texts(language): return TEXTS`,
  ]);
  const compiler = readFileSync(join(WEB, "build/compile.py"), "utf8");
  const folder = join(CACHE, digest(JSON.stringify([sources, compiler, STAND_INS, version])).toString("hex"));
  const names = ["wasm", "glue", "core", "library"];
  if (!existsSync(join(folder, "library"))) {
    const python = await loadPyodide({
      // Bytecode keeps its line numbers, but not the columns.
      env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0", PYTHONPATH: "/source" },
      async fsInit(FS) {
        for (const [file, text] of [...sources, ...STAND_INS]) {
          FS.mkdirTree(`/source/${file}`.replace(/\/[^/]*$/, ""));
          FS.writeFile(`/source/${file}`, text);
        }
      },
    });
    python.runPython(compiler);
    const contents = [
      readFileSync(join(PYODIDE, "pyodide.asm.wasm")),
      readFileSync(join(PYODIDE, "pyodide.asm.mjs")),
      python.FS.readFile("/core.zip"),
      python.FS.readFile("/library.zip"),
    ];
    rmSync(CACHE, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [i, name] of names.entries()) writeFileSync(join(folder, name), gzipped(contents[i]));
  }
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}
