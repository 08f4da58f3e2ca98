// The dialog in which a photo finds the kept visits that look like it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "../lib/api.js";
import { formatTime, plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { openDialog } from "../ui/dialogs.js";
import { PhotoField } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { toast } from "../ui/toasts.js";
import { choosingFace } from "../ui/uploads.js";
import { VisitRow } from "./visit_row.js";

export function SearchDialog({ lateResult = null, close }) {
  const [result, setResult] = useState(lateResult);
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);

  async function search(values) {
    setResult(null);
    const photo = values.get("photos");
    const ask = (face) => send("POST", `visits/search?${face}`, photo);
    const found = await choosingFace("Which face are you looking for?", ask);
    const button = { label: "Show", run: () => openDialog(SearchDialog, { lateResult: found }) };
    if (isOpen.current) setResult(found);
    else toast(`The search found ${plural(found.matches.length, "visit")}.`, { button });
  }

  return html`
    <${FormDialog} title="Find visits by photo" action="Search" submit=${search} staysOpen close=${close}>
      <p class="quiet">The photo is compared with the faces that were kept of visits. It is not stored.</p>
      <${PhotoField} label="Photo" />
      ${result && html`<${Matches} ...${result} />`}
    <//>
  `;
}

function Matches({ matches, searched }) {
  if (!searched) return html`<p role="status">No visit has a kept face. Settings says how long pictures are kept.</p>`;
  return html`
    <p role="status">Compared ${plural(searched, "face")}, and found ${plural(matches.length, "visit")}.</p>
    ${matches.length > 0 && html`
      <ul class="card list">
        ${matches.map(({ visit, sure }) => html`
          <${VisitRow} key=${visit.visit} visit=${visit} when=${formatTime(visit.started)}
            note=${sure ? "a clear match" : "only a likeness"} />
        `)}
      </ul>
    `}
  `;
}
