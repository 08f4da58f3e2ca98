// The pieces that pages are laid out with.

import { useEffect, useState } from "preact/hooks";
import { isConnected } from "../lib/connection.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useStore } from "../lib/store.js";
import { toastFailure } from "./toasts.js";

/** A page's title, with its buttons as children. `back` is a pair of an address and its text. */
export function Heading({ title, back, children }) {
  useEffect(() => {
    document.title = `${title} · streamd`;
  }, [title]);
  return html`
    <div>
      ${back && html`<a class="back" href=${back[0]}>${back[1]}</a>`}
      <div class="row spread"><h1>${title}</h1><div class="row">${children}</div></div>
    </div>
  `;
}

export function Card({ title, actions, children }) {
  return html`
    <section class="card list" aria-label=${title}>
      <div class="pad row spread"><h2>${title}</h2><div class="row">${actions}</div></div>
      ${children}
    </section>
  `;
}

export function Empty({ title, children }) {
  return html`<div class="card empty stack"><h2>${title}</h2>${children}</div>`;
}

/** Stands in for data that has not come, and says why if it failed. */
export function Pending({ error }) {
  const connected = useStore(isConnected);
  if (error && connected) return html`<p class="card pad error" role="alert">${sentence(error.message)}</p>`;
  return html`<p class="pad quiet">${connected ? "Loading…" : "Waiting for streamd…"}</p>`;
}

/** A list of labelled values. `facts` are pairs, and one without a value is left out. */
export function Facts({ facts }) {
  const given = facts.filter(([, value]) => value);
  return html`<dl class="pad">${given.map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;
}

export const Locked = () => html`<span class="badge">Set in the config file</span>`;

/** A button that is busy until `run()` has finished, and reports its failure. */
export function ActionButton({ run, children, ...attributes }) {
  const [isBusy, setBusy] = useState(false);
  async function onClick(event) {
    if (event.detail > 1) return; // By the second half of a double click, another row may be under the pointer.
    setBusy(true);
    await run().catch(toastFailure);
    setBusy(false);
  }
  return html`
    <button type="button" disabled=${isBusy} onClick=${onClick} ...${attributes}>
      ${isBusy && html`<span class="spinner" />`}${children}
    </button>
  `;
}

/** Show a message of the daemon, with what is between backticks as code. */
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
