/** Bundle the site. build.py runs this with the package's data on standard input. */

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import { notices } from "./notices.js";
import { digest, gzipped, runtime, WEB } from "./runtime.js";

// Node would quote the line at fault, and Pyodide's one line is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const out = process.argv[2];
const data = /** @type {Record<string, unknown>} */ (await json(process.stdin));

/** @type {string[]} */
const inputs = [];

/** @param {string} entry @param {import("esbuild").BuildOptions} [options] */
async function bundled(entry, options) {
  const { outputFiles = [], metafile } = await build({
    ...{ absWorkingDir: WEB, entryPoints: [entry], outdir: "out", write: false, metafile: true },
    ...{ bundle: true, minify: true, format: "esm", target: "es2023", external: ["node:*", "ws"] },
    ...options,
  });
  inputs.push(...Object.keys(metafile?.inputs ?? {}));
  return outputFiles.map(({ path, text }) => ({ name: basename(path), text }));
}

/** @param {Uint8Array | string} content */
const short = (content) => digest(content).toString("hex").slice(0, 10);

const { info } = JSON.parse(readFileSync(join(WEB, "node_modules/pyodide/pyodide-lock.json"), "utf8"));
const [worker] = await bundled("src/python/worker.js", { define: { ABI_VERSION: `"${info.abi_version}"` } });
const [style] = await bundled("style.css");
const [whole] = await bundled("src/main.js");
const scripts = await bundled("src/main.js", {
  splitting: true,
  entryNames: "main-[hash]",
  chunkNames: "part-[hash]",
});
const assets = {
  ...(await runtime(data["texts-en"])),
  worker: gzipped(worker.text),
  ...Object.fromEntries(Object.entries(data).map(([name, value]) => [name, gzipped(JSON.stringify(value))])),
};
const licences = notices(inputs);

/** @param {(name: string, bytes: Uint8Array) => string} addressOf @param {string} head */
function page(addressOf, head) {
  const manifest = Object.entries(assets).map(([name, bytes]) => [
    name,
    { url: addressOf(name, bytes), size: bytes.length },
  ]);
  const script = `<script id="manifest" type="application/json">${JSON.stringify(Object.fromEntries(manifest))}</script>`;
  return readFileSync(join(WEB, "index.html"), "utf8").replace(
    "<!-- built -->",
    () => `<style>${style.text}</style>${script}${head}`,
  );
}

/** @param {string} name @param {Uint8Array} bytes */
const hashed = (name, bytes) => `assets/${name}-${short(bytes)}.bin`;
/** @param {Uint8Array | string} content */
const inlined = (content, type = "application/octet-stream") =>
  `data:${type};base64,${Buffer.from(content).toString("base64")}`;

const main = /** @type {{name: string, text: string}} */ (
  scripts.find(({ name }) => name.startsWith("main-"))
);
const shared = scripts.filter(
  ({ name }) => main.text.includes(`from"./${name}"`) || main.text.includes(`import"./${name}"`),
);
/** @type {Record<string, Uint8Array | string>} What a visitor needs offline. */
const files = {
  "index.html": page(
    hashed,
    [
      // From disk, modules and fetch are refused; the single file needs neither.
      `<script>if (location.protocol === "file:") location.replace("mazehunt.html" + location.hash)</script>`,
      ...["catalogue", "opening", "texts-en"].map(
        (name) =>
          `<link rel="preload" as="fetch" crossorigin href="${hashed(name, assets[/** @type {"worker"} */ (name)])}">`,
      ),
      ...[main, ...shared].map(({ name }) => `<link rel="modulepreload" href="assets/${name}">`),
      `<script type="module">import("./assets/${main.name}").catch((error) => { document.body.className = "broken"; throw error })</script>`,
    ].join(""),
  ),
  "licences.txt": licences,
  ...Object.fromEntries(scripts.map(({ name, text }) => [`assets/${name}`, text])),
  ...Object.fromEntries(Object.entries(assets).map(([name, bytes]) => [hashed(name, bytes), bytes])),
};

const hashes = JSON.stringify(
  Object.entries(files).map(([path, content]) => [path, `sha256-${digest(content).toString("base64")}`]),
);
const [offline] = await bundled("src/offline.js", {
  format: "iife",
  define: { FILES: hashes, RELEASE: `"${short(hashes)}"` },
});
const single = page((_, bytes) => inlined(bytes), `<script type="module">${whole.text}</script>`)
  .replace('href="licences.txt"', () => `download="licences.txt" href="${inlined(licences, "text/plain")}"`)
  .replace("<body>", '<body class="single">');

rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [path, content] of Object.entries({
  ...files,
  "offline.js": offline.text,
  "mazehunt.html": single,
  ".nojekyll": "",
})) {
  writeFileSync(join(out, path), content);
}
