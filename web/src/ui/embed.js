/** When Python starts and stops. An embed runs only in view, and lets its worker go. */

import { fragmentOf } from "../address.js";
import { byId } from "../dom.js";

/** @param {import("../app.js").App} app */
export function mountEmbed(app) {
  const { studio } = app;
  const watcher = new IntersectionObserver((entries) => {
    app.visible = entries.at(-1)?.isIntersecting || !app.settings.embed;
    app.refresh();
  });

  app.on("settings", () => {
    const { embed, loop, ...settings } = app.settings;
    document.body.toggleAttribute("data-embed", !!embed);
    app.visible = !embed;
    watcher.disconnect();
    if (!embed) return;
    document.body.dataset.embed = embed;
    byId("embed-open", "a").href = fragmentOf({ ...app.state, settings });
    watcher.observe(document.body);
  });

  // Only after the first frame, so that the runtime's download does not delay it.
  app.on("frame", () => {
    studio.wake();
    const live = app.jobsOf("collect").some(({ trace }) => trace.waiting);
    const idle = studio.python.state === "ready" && !studio.pending && !studio.python.busy && !live;
    if (app.settings.embed && idle) studio.python.end(new DOMException("", "AbortError"));
  });
}
