// Carries out what a button asks for.
//
// A deed is `{ label, route, target, done }`, where `done` is what to say of a success. It may have
// a `name` to show for the target, be `disabled`, or `ask` for a reason first, with a `warning`.

import { byId } from "../dom.js";
import { call, Refusal } from "./server.js";

const dialog = byId("why");

export const ban = (target, more) => ({
  label: "Ban",
  route: "ban",
  target,
  ask: `Ban ${target}?`,
  done: `Banned ${target}.`,
  ...more,
});

/** `tell(text, kind)` hears how it goes. Resolves to whether it is known to be done. */
export async function perform(deed, tell) {
  const reason = deed.ask ? await reasonFor(deed) : "";
  if (reason === null) return false;
  tell("Sending…");
  try {
    await call(deed.route, { target: deed.target, reason });
    tell(deed.done, "good");
    return true;
  } catch (error) {
    const isKnown = error instanceof Refusal && ![502, 504].includes(error.status);
    tell(isKnown ? error.message : "No answer came. It may not have been done.", "bad");
    return false;
  } finally {
    dispatchEvent(new Event("deed"));
  }
}

/** Resolves to null if the operator thinks better of it. */
function reasonFor({ label, ask, warning = "" }) {
  byId("why-title").textContent = ask;
  byId("why-note").textContent = warning;
  byId("why-do").textContent = label;
  byId("reason").value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? byId("reason").value : null);
  });
}

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  dialog.close("yes");
});
// The second half of a double click may fall on whatever the dialog has put under the pointer.
dialog.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.matches("button")) event.preventDefault();
  else if (event.target === byId("why-not")) dialog.close();
});
