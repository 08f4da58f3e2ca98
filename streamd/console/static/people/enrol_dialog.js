// The dialog that enrols someone from photos.

import { get, path, send } from "../lib/api.js";
import { isSameName, plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { openDialog } from "../ui/dialogs.js";
import { PhotoField } from "../ui/fields.js";
import { confirmOrDecline, FormDialog } from "../ui/form_dialog.js";
import { toast } from "../ui/toasts.js";
import { choosingFace, confirmingUnlike, sendEach } from "../ui/uploads.js";
import { NameField } from "./name_field.js";

export const AddPersonButton = () =>
  html`<button class="primary" onClick=${() => openDialog(EnrolDialog)}>Add a person</button>`;

/** Without `person`, it asks for a name. */
export function EnrolDialog({ person, close }) {
  async function submit(values) {
    const name = person?.label ?? values.get("name").trim();
    if (!person) await confirmNameInUse(name);
    const { sent, notes } = await sendEach(values.getAll("photos"), (file) => enrol(name, file));
    toast(`Added ${plural(sent, "photo")} of ${name}.`, { notes });
  }

  return html`
    <${FormDialog} title=${person ? `Add photos of ${person.label}` : "Add a person"} action="Enrol" submit=${submit}
      close=${close}>
      <p class="quiet">Three or more sharp photos work best. Ask the person first.</p>
      ${!person && html`<${NameField} />`}
      <${PhotoField} label="Photos" multiple />
    <//>
  `;
}

async function confirmNameInUse(name) {
  const enrolled = (await get("people")).find(({ label }) => isSameName(label, name));
  if (!enrolled) return;
  await confirmOrDecline({
    title: `${enrolled.label} is enrolled already`,
    text: "The photos will be added to that person. If this is someone else, go back and use another name.",
    action: "It is the same person",
    isDanger: false,
  });
}

function enrol(name, file) {
  const address = path`photos?name=${name}&origin=${file.name}&ask=true`;
  return choosingFace(`Which face in ${file.name} is ${name}?`, (face) =>
    confirmingUnlike((force) => send("POST", `${address}&force=${force}${face}`, file)),
  );
}
