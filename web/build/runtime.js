/** The Python runtime as the page wants it: four gzipped files. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
const PYODIDE = join(WEB, "node_modules/pyodide");
const CACHE = join(WEB, "node_modules/.cache/mazehunt");

/** @param {Uint8Array | string} content */
export const gzipped = (content) => gzipSync(content, { level: 9 });

/** @param {Uint8Array | string} content */
export const digest = (content) => createHash("sha256").update(content).digest();

/** @returns {Promise<Record<string, Uint8Array>>} */
export async function runtime() {
  const root = join(WEB, "../mazehunt");
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((f) => f.endsWith(".py"));
  const sources = files
    .sort()
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(join(root, file), "utf8")]);
  const compiler = readFileSync(join(WEB, "build/compile.py"), "utf8");
  const folder = join(CACHE, digest(JSON.stringify([sources, compiler])).toString("hex"));
  const names = ["wasm", "glue", "core", "library"];
  if (!existsSync(join(folder, "library"))) {
    const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    for (const [file, text] of sources) {
      python.FS.mkdirTree(`/source/mazehunt/${file}`.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(`/source/mazehunt/${file}`, text);
    }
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
