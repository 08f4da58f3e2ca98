// The dialogs that enrol one face that a camera saw, or correct its name.

import { jpeg, path, send } from "../lib/api.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { openDialog } from "../ui/dialogs.js";
import { Select } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { Picture } from "../ui/picture.js";
import { toast } from "../ui/toasts.js";
import { confirmingUnlike } from "../ui/uploads.js";
import { NameField } from "./name_field.js";

/** The daemon keeps a face that is being looked at, so it can be enrolled after its owner has left. */
const heldPicture = (track) => path`tracks/${track}/picture?hold=true`;

/** Enrol the faces of `{ tracks }` or `{ groups }`. */
export async function enrolSightings(name, sightings) {
  const { notes } = await confirmingUnlike((force) => send("POST", "sightings", { name, ...sightings, force }));
  toast(`Added the face to ${name}.`, { notes: notes.map(sentence) });
}

export function TrackDialog({ track: { track, name, person }, close }) {
  const submit = (values) => enrolSightings(values.get("name").trim(), { tracks: [track] });
  async function correct() {
    if (await openDialog(CorrectionDialog, { track, name, person })) close();
  }
  return html`
    <${FormDialog} title=${name ? `Recognised as ${name}` : "Who is this?"} action=${name ? "Add as a photo" : "Enrol"}
      submit=${submit} extras=${[name && { label: "Wrong name", run: correct }]} close=${close}>
      <div class="row centred"><${Picture} address=${heldPicture(track)} shape="large" alt="The face" /></div>
      <${NameField} initial=${name ?? ""} />
    <//>
  `;
}

function CorrectionDialog({ track, name, person, close }) {
  const { data: photos = [] } = useApi(path`people/${person}/matched?track=${track}`);
  const choices = [
    ["keep", `Keep: it does show ${name}`],
    ["move", "Move to that person"],
    ["delete", "Delete"],
  ];

  async function submit(values) {
    const correction = { track, name: values.get("name").trim() || null, matched: values.get("matched") ?? "keep" };
    const address = path`people/${person}/corrections`;
    const { notes } = await confirmingUnlike((force) => send("POST", address, { ...correction, force }));
    toast("Corrected.", { notes: notes.map(sentence) });
  }

  return html`
    <${FormDialog} title=${`This is not ${name}`} action="Correct" submit=${submit} close=${close}>
      <div class="row centred figures">
        <figure>
          <${Picture} address=${heldPicture(track)} shape="large" />
          <figcaption>What the camera saw</figcaption>
        </figure>
        ${photos.map((photo, index) => html`
          <figure>
            <div class="picture large"><img src=${jpeg(photo.picture)} alt="" /></div>
            <figcaption title=${photo.origin}>${index ? "And this one" : "It matched this photo"}</figcaption>
          </figure>
        `)}
      </div>
      <${NameField} label="Who is it?" hint="Leave this empty for a stranger." required=${false} />
      ${photos.length > 0 && html`
        <${Select} label=${`What about ${photos.length > 1 ? "those photos" : "that photo"}?`}
          name="matched" options=${choices} />
      `}
    <//>
  `;
}
