/** What Python is doing: loading, working, or dead, each with its way out. */

import { byId } from "../dom.js";
import { text } from "../texts.js";
import { notify } from "./notice.js";

/** Work quicker than this needs no bar. */
const NOTICEABLE_MS = 300;

/** @param {import("../app.js").App} app */
export function mountProgress(app) {
  const { studio } = app;
  const [box, bar, label] = [byId("progress"), byId("progress-bar", "progress"), byId("progress-text")];
  const stop = byId("stop", "button");
  /** @type {Error | undefined} */
  let reported;
  let idleAt = 0;

  stop.onclick = () => studio.pending && studio.stop(studio.pending);

  app.on("frame", () => {
    const { pending, failure } = studio;
    if (failure && failure !== reported) {
      const reason = failure.message.trim().split("\n").at(-1)?.trim();
      notify({ key: "page.python-failed", values: { reason } }, ["page.retry", retry]);
    }
    reported = failure;
    byId("main").dataset.working = String((!!pending && !failure) || studio.python.busy);
    const python = pending ? studio.pythonFor(pending) : studio.python;
    const loading = python.state === "loading";
    if (!pending) idleAt = 0;
    else if (!idleAt) {
      idleAt = performance.now();
      setTimeout(() => app.refresh(), NOTICEABLE_MS + 20);
    }
    const working = !!pending && !failure && performance.now() - idleAt > NOTICEABLE_MS;
    box.hidden = !loading && !working;
    stop.hidden = loading && python === studio.python;
    if (box.hidden) return;
    const fetching = loading && python.progress < 0.999;
    if (fetching) bar.value = python.progress;
    else bar.removeAttribute("value");
    label.textContent = loading
      ? text(fetching ? "page.loading" : "page.starting", { percent: Math.floor(python.progress * 100) })
      : text("page.working", { act: { key: `page.${pending?.act}` }, steps: pending?.trace.steps });
  });

  function retry() {
    studio.retry();
    studio.python.ready().catch((error) => {
      studio.failure = error;
    });
    app.plan();
  }
}
