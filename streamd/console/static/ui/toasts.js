// Messages that say how something turned out. They outlast the dialog or page that started it.

import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { Store, useStore } from "../lib/store.js";

const SHOWN_FOR = 8000;
const toasts = new Store([]);

/**
 * Show a message in the place of the last one. The newest errors stay until they are closed, and a bare message goes
 * by itself. `button` is a `{ label, run }`.
 */
export function toast(text, { notes = [], isError = false, button } = {}) {
  const message = { text, notes, isError, button };
  toasts.set([...toasts.value.filter((other) => other.isError && other.text !== text).slice(-1), message]);
  if (!isError && !notes.length) setTimeout(() => remove(message), button ? 2 * SHOWN_FOR : SHOWN_FOR);
}

export const toastFailure = (error) => toast(sentence(error.message), { isError: true });

export const clearToasts = () => toasts.set([]);

const remove = (message) => toasts.set(toasts.value.filter((other) => other !== message));

export function Toasts() {
  const shown = useStore(toasts).map((message) => html`<${Toast} message=${message} />`);
  return html`<div class="toasts" role="status">${shown}</div>`;
}

function Toast({ message }) {
  function press() {
    remove(message);
    message.button.run().catch(toastFailure);
  }
  return html`
    <div class=${message.isError ? "toast failed" : "toast"}>
      <div class="grow">
        <p>${message.text}</p>
        ${message.notes.map((note) => html`<p class="small">${note}</p>`)}
      </div>
      ${message.button && html`<button onClick=${press}>${message.button.label}</button>`}
      <button aria-label="Close the message" onClick=${() => remove(message)}>×</button>
    </div>
  `;
}
