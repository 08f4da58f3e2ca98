// The frame of every dialog: a title, content that scrolls, and buttons that stay in sight.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isConnected } from "../lib/connection.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useStore } from "../lib/store.js";
import { openDialog } from "./dialogs.js";
import { toast } from "./toasts.js";

const DOUBLE_TAP = 350;

/** A step throws this when the user has answered no to a question. The dialog stays as it is. */
export class Declined extends Error {}

/**
 * The main button is labelled `action`. It calls `submit(values)` with the form's FormData, and closes with the result
 * unless it `staysOpen`. `extras` are further buttons, each `{ label, run(values) }`, which leave the dialog open.
 * A `note` is shown above the buttons. So is a step's error, which goes to the page if the dialog has been closed.
 */
export function FormDialog({ title, action, submit, extras = [], note, staysOpen, isDanger, isWide, close, children }) {
  const dialog = useRef(null);
  const titleId = useId();
  const [isNew, setNew] = useState(true);
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const connected = useStore(isConnected);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current.showModal();
    // The second half of a double tap must not press what has just appeared under the finger.
    setTimeout(() => setNew(false), DOUBLE_TAP);
    return () => queueMicrotask(() => opener.focus({ preventScroll: true }));
  }, []);

  async function attempt(form, step) {
    if (isBusy || !form.reportValidity()) return;
    setBusy(true);
    setError("");
    try {
      await step(new FormData(form));
    } catch (failure) {
      if (failure instanceof Declined) return;
      if (form.isConnected) setError(explain(failure, form));
      else toast(`${title}: ${explain(failure, form)}`, { isError: true });
    } finally {
      setBusy(false);
    }
  }

  function onSubmit(event) {
    event.preventDefault();
    attempt(event.currentTarget, staysOpen ? submit : async (values) => close((await submit(values)) ?? true));
  }

  const canCancel = !isBusy && !staysOpen; // A request that is under way goes on.
  return html`
    <dialog ref=${dialog} class=${`${isWide ? "wide" : ""} ${isNew ? "new" : ""}`} aria-labelledby=${titleId}
      onClose=${() => close()}>
      <form onSubmit=${onSubmit} onInput=${() => setError("")} aria-busy=${isBusy}>
        <h2 id=${titleId}>${title}</h2>
        <div class="content stack">${children}</div>
        <p class="error" role="alert">${error || (!connected && "streamd does not answer. Trying again…")}</p>
        <p class="note" role="status">${note}</p>
        <div class="row actions">
          ${extras.filter(Boolean).map(({ label, run }) => html`
            <button type="button" disabled=${isBusy} onClick=${(event) => attempt(event.target.form, run)}>
              ${label}
            </button>
          `)}
          <span class="grow">${isBusy && html`<span class="spinner" role="img" aria-label="Working" />`}</span>
          <button type="button" onClick=${() => close()}>${canCancel ? "Cancel" : "Close"}</button>
          <button class=${isDanger ? "primary danger" : "primary"} disabled=${isBusy}>${action}</button>
        </div>
      </form>
    </dialog>
  `;
}

/** The API starts a message about one field with that field's name. Put its label there, and move to it. */
function explain({ message }, form) {
  const [, name, problem] = message.match(/^(\w+): (.*)/s) ?? [];
  const field = name && form.querySelector(`[name="${name}"]`);
  const label = field?.labels?.[0]?.textContent;
  if (!label) return sentence(message);
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  return sentence(`${label}: ${problem}`);
}

function Confirmation({ text, submit = () => true, ...props }) {
  return html`<${FormDialog} ...${props} submit=${submit}><p>${text}</p><//>`;
}

/** Ask before doing `submit`, which may be left out. Resolve to something true if the answer was yes. */
export const confirm = ({ title, text, action, submit, isDanger = true }) =>
  openDialog(Confirmation, { title, text, action, submit, isDanger });

/** Ask from within a dialog's step, and end that step if the answer is no. */
export async function confirmOrDecline(question) {
  if (!(await confirm(question))) throw new Declined("you chose not to add it");
}
