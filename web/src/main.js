/** Puts the page together. */

import { App } from "./app.js";
import { asset } from "./assets.js";
import { ACTS, catalogue } from "./catalogue.js";
import { byId } from "./dom.js";
import { parsed } from "./python/python.js";
import { store, stored } from "./storage.js";
import { language, speak } from "./texts.js";
import { Board } from "./ui/board.js";
import { mountCard } from "./ui/card.js";
import { mountCode } from "./ui/code.js";
import { mountCompare } from "./ui/compare.js";
import { mountControls } from "./ui/controls.js";
import { mountEditor } from "./ui/editor.js";
import { mountEmbed } from "./ui/embed.js";
import { mountLive } from "./ui/live.js";
import { mountOpen } from "./ui/open.js";
import { mountProgress } from "./ui/progress.js";
import { mountShare } from "./ui/share.js";
import { mountTransport } from "./ui/transport.js";

/** @type {[Record<string, string[][]>, void]} */
const [opening] = await Promise.all([
  asset("opening").then((response) => response.json()),
  speak(stored("language", navigator.language.startsWith("zh") ? "zh" : "en")),
]);

const app = new App();
for (const act of ACTS) {
  const job = app.studio.keep(app.studio.job(act, catalogue.opening));
  for (const [json, ...blobs] of opening[act]) {
    job.trace.append(
      parsed([json, ...blobs.map((blob) => Uint8Array.from(atob(blob), (c) => c.charCodeAt(0)))]),
    );
  }
}

const board = new Board(app);
for (const mount of [
  mountLive,
  mountTransport,
  mountControls,
  mountCompare,
  mountProgress,
  mountEditor,
  mountOpen,
  mountShare,
  mountCode,
  mountCard,
  mountEmbed,
]) {
  mount(app, board);
}

byId("language").onclick = async () => {
  await speak(language === "en" ? "zh" : "en");
  store("language", language);
  app.plan();
};

app.studio.awake.then(async () => {
  await app.ask("check", [{}]);
  if (app.studio.failure) return;
  performance.mark("python-ready");
  const hosted = !document.body.classList.contains("single") && !app.settings.embed;
  // Browsers may refuse a service worker; the page then simply needs the network.
  if (hosted) navigator.serviceWorker?.register("offline.js").catch(() => {});
});

addEventListener("popstate", () => app.followAddress());
app.followAddress();
