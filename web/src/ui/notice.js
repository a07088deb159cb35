/** Messages that need the visitor's attention. */

import { button, byId, element } from "../dom.js";
import { rich, text, told } from "../texts.js";

/** Show a message until it is dismissed, and return the way to take it down.
 * @param {Message} message @param {[string, () => unknown]} [action] a text key and what it does */
export function notify(message, action) {
  const notices = byId("notices");
  /** @returns {void} */
  const close = () => notice.remove();
  const act = () => {
    close();
    action?.[1]();
  };
  const notice = element(
    "div",
    { className: "notice", role: "alert", "data-key": message.key },
    element("p", {}, ...rich(told(message))),
    action ? button(text(action[0]), act, { className: "primary" }) : button(text("page.close"), close),
  );
  notices.querySelector(`[data-key="${CSS.escape(message.key)}"]`)?.remove();
  notices.append(notice);
  // A dialog would cover it.
  if (action) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  return close;
}
