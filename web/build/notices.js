/** The licences of everything that the site carries. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./runtime.js";

/** @param {...string} parts */
const read = (...parts) => readFileSync(join(WEB, ...parts), "utf8").trim();

/** @param {string[]} inputs the files that were bundled */
export function notices(inputs) {
  const names = new Set(
    inputs.flatMap((path) => path.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? []),
  );
  const packages = [...names].sort().map((name) => {
    const { version, license } = JSON.parse(read("node_modules", name, "package.json"));
    const file = readdirSync(join(WEB, "node_modules", name)).find((each) => /^licen[cs]e/i.test(each));
    // Pyodide's package has no licence file.
    const text =
      name === "pyodide"
        ? read("build/pyodide-notice.txt").replaceAll("VERSION", version)
        : read("node_modules", name, file ?? "LICENSE");
    return `${name} ${version} (${license})\n\n${text}`;
  });
  return `${[`mazehunt\n\n${read("../LICENSE")}`, ...packages].join(`\n\n${"-".repeat(78)}\n\n`)}\n`;
}
