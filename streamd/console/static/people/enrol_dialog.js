// The dialog that enrols a person or a pet from photos.

import { get, path, send } from "../lib/api.js";
import { isSameName, plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { ModelList, useModels } from "../settings/models.js";
import { openDialog } from "../ui/dialogs.js";
import { PhotoField } from "../ui/fields.js";
import { confirmOrDecline, FormDialog } from "../ui/form_dialog.js";
import { toast } from "../ui/toasts.js";
import { choosingFace, confirmingUnlike, sendEach } from "../ui/uploads.js";
import { listAddress } from "./enrolled.js";
import { NameField } from "./name_field.js";

const PERSON_ADVICE = "Three or more sharp photos work best. Ask the person first.";
const PET_ADVICE = "Give three or more photos of a cat or dog, from different sides.";

export const AddPersonButton = () =>
  html`<button class="primary" onClick=${() => openDialog(EnrolDialog)}>Add a person</button>`;

/** Without `person`, it asks for a name. */
export function EnrolDialog({ person, isPet = false, close }) {
  async function submit(values) {
    const name = person?.label ?? values.get("name").trim();
    if (!person) await confirmNameInUse(name, isPet);
    const { sent, notes } = await sendEach(values.getAll("photos"), (file) => enrol(name, file, isPet));
    toast(`Added ${plural(sent, "photo")} of ${name}.`, { notes });
  }

  const title = person ? `Add photos of ${person.label}` : `Add a ${isPet ? "pet" : "person"}`;
  return html`
    <${FormDialog} title=${title} action="Enrol" submit=${submit} close=${close}>
      ${isPet && html`<${MissingPetModels} />`}
      <p class="quiet">${isPet ? PET_ADVICE : PERSON_ADVICE}</p>
      ${!person && html`<${NameField} isPet=${isPet} />`}
      <${PhotoField} label="Photos" multiple />
    <//>
  `;
}

function MissingPetModels() {
  const list = useModels({ forPets: true });
  if (!list || list.models.every((model) => model.installed)) return null;
  return html`<div class="card pad stack tight"><p>Pets need these first.</p><${ModelList} ...${list} forPets /></div>`;
}

async function confirmNameInUse(name, isPet) {
  const enrolled = (await get(listAddress(isPet))).find(({ label }) => isSameName(label, name));
  if (!enrolled) return;
  await confirmOrDecline({
    title: `${enrolled.label} is enrolled already`,
    text: "The photos will be added to theirs. If this is someone else, go back and use another name.",
    action: `It is the same ${isPet ? "pet" : "person"}`,
    isDanger: false,
  });
}

function enrol(name, file, isPet) {
  const address = (isPet ? "pets?" : "photos?ask=true&") + path`name=${name}&origin=${file.name}`;
  return choosingFace(`Which face in ${file.name} is ${name}?`, (face) =>
    confirmingUnlike((force) => send("POST", `${address}&force=${force}${face}`, file)),
  );
}
