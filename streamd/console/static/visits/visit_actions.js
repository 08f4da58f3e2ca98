// Naming, correcting and dismissing a visit, and taking that back.

import { path, send } from "../lib/api.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { NameField } from "../people/name_field.js";
import { openDialog } from "../ui/dialogs.js";
import { Checkbox } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { ActionButton } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";
import { confirmingUnlike } from "../ui/uploads.js";
import { VisitPicture } from "./visit_row.js";

const CORRECTING = { label: "Who is it?", hint: "Leave this empty for a stranger.", required: false };

async function undo(visit) {
  await send("POST", path`visits/${visit.visit}/undo`);
  toast("Undone.");
}

const undoButton = (visit) => ({ label: "Undo", run: () => undo(visit) });

async function dismiss(visit) {
  await send("POST", path`visits/${visit.visit}/dismiss`);
  toast("Dismissed the visit. It is left out of lists and reports.", { button: undoButton(visit) });
}

export function VisitActions({ visit }) {
  const undoing = html`<${ActionButton} key="undo" run=${() => undo(visit)}>Undo<//>`;
  if (visit.dismissed) return undoing;
  return html`
    <button onClick=${() => openDialog(NamingDialog, { visit })}>${visit.name ? "Correct" : "Name"}</button>
    ${visit.corrected ? undoing : html`<${ActionButton} key="dismiss" run=${() => dismiss(visit)}>Dismiss<//>`}
  `;
}

function NamingDialog({ visit, close }) {
  const isPet = visit.kind === "animal";

  async function submit(values) {
    const naming = { name: values.get("name").trim() || null, enrol: values.has("enrol") };
    const address = path`visits/${visit.visit}/name`;
    const { notes } = await confirmingUnlike((force) => send("POST", address, { ...naming, force }));
    const text = naming.name ? `This visit is now ${naming.name}'s.` : `This visit is no longer ${visit.name}'s.`;
    toast(text, { notes: notes.map(sentence), button: undoButton(visit) });
  }

  return html`
    <${FormDialog} title=${visit.name ? `This is not ${visit.name}` : "Who is this?"} action="Save" submit=${submit}
      close=${close}>
      ${(visit.has_face || visit.has_scene) && html`
        <div class="row centred">
          <${VisitPicture} visit=${visit} kind=${visit.has_face ? "face" : "scene"} shape="large" alt="The visitor" />
        </div>
      `}
      <${NameField} isPet=${isPet} ...${visit.name && CORRECTING} />
      <${Checkbox} label=${`Enrol this ${isPet ? "picture" : "face"}, to know them next time`} name="enrol" initial />
    <//>
  `;
}
