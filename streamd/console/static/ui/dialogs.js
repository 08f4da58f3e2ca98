// The stack of open dialogs. While there is one, the tab's history has an extra entry, so that Back closes it.

import { html } from "../lib/html.js";
import { Store, useStore } from "../lib/store.js";

const dialogs = new Store([]);
let lastId = 0;
let leaving = null; // While the extra entry is being left: the functions to call once it has been.

/**
 * Show `Component` with `props` and `close(result)`. Resolve to the result, or to undefined if it was cancelled.
 * A dialog that is on top already is not opened again, as a double tap would do.
 */
export function openDialog(Component, props = {}) {
  if (dialogs.value.at(-1)?.Component === Component) return Promise.resolve();
  return new Promise((resolve) => {
    const dialog = { id: ++lastId, Component, props };
    dialog.close = (result) => {
      dialogs.set(dialogs.value.filter((other) => other !== dialog));
      matchHistory();
      if (leaving) leaving.push(() => resolve(result));
      else resolve(result);
    };
    dialogs.set([...dialogs.value, dialog]);
    matchHistory();
  });
}

export function closeAllDialogs() {
  for (const dialog of dialogs.value) dialog.close();
}

export function Dialogs() {
  return useStore(dialogs).map(
    ({ id, Component, props, close }) => html`<${Component} key=${id} ...${props} close=${close} />`,
  );
}

/** Add or leave the extra entry, whichever the stack calls for. */
function matchHistory() {
  const hasEntry = history.state === "dialog";
  if (leaving || hasEntry === dialogs.value.length > 0) return;
  if (hasEntry) {
    leaving = [];
    history.back();
  } else {
    history.pushState("dialog", "");
  }
}

addEventListener("popstate", () => {
  const waiting = leaving;
  leaving = null;
  if (waiting) waiting.forEach((resume) => resume());
  else dialogs.value.at(-1)?.close();
  matchHistory();
});

addEventListener("hashchange", closeAllDialogs);

matchHistory(); // The page may have been reloaded with a dialog open.
