// The page of one person or pet: their photos, and the faces that were marked as not theirs.

import { get, jpeg, path, send } from "../lib/api.js";
import { formatTime, plural, sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useLoaded } from "../lib/loading.js";
import { navigate } from "../lib/router.js";
import { openDialog } from "../ui/dialogs.js";
import { confirm, FormDialog } from "../ui/form_dialog.js";
import { Card, Empty, Heading, Pending } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";
import { confirmingUnlike } from "../ui/uploads.js";
import { EnrolDialog } from "./enrol_dialog.js";
import { isPetId, listAddress } from "./enrolled.js";
import { NameField } from "./name_field.js";
import { MergeDialog, RemoveDialog, RenameDialog } from "./person_dialogs.js";

const BACK = ["#/people", "People"];

async function loadPerson(id) {
  const addresses = [listAddress(isPetId(id)), path`people/${id}/photos`, path`people/${id}/marks`];
  const [people, photos, marks] = await Promise.all(addresses.map((address) => get(address)));
  const person = people.find((each) => each.id === id);
  return { person, others: people.filter((each) => each !== person), photos, marks };
}

export function PersonPage({ id }) {
  const { data, error } = useLoaded(() => loadPerson(id), id, 10_000);
  if (error?.status === 404) {
    return html`<${Heading} title="Not enrolled" back=${BACK} /><${Empty} title="They were removed or merged" />`;
  }
  if (!data?.person) return html`<${Pending} error=${error} />`;
  const { person, others, photos, marks } = data;
  const open = (Dialog) => () => openDialog(Dialog, { person, others, isPet: isPetId(id) });
  async function remove() {
    if (await openDialog(RemoveDialog, { person })) navigate("#/people", { replace: true });
  }
  return html`
    <${Heading} title=${person.name} back=${BACK}>
      <a class="button" href=${path`#/visits?person=${id}`}>See visits</a>
      <button onClick=${open(RenameDialog)}>Rename</button>
      ${others.length > 0 && html`<button onClick=${open(MergeDialog)}>Merge</button>`}
      <button class="danger" onClick=${remove}>Remove</button>
    <//>
    ${person.external_id && html`<p class="quiet">Your id for them: ${person.external_id}</p>`}
    <${Card} title=${plural(photos.length, "photo")}
      actions=${html`<button class="primary" onClick=${open(EnrolDialog)}>Add photos</button>`}>
      ${photos.length === 0 && html`<p class="pad quiet">Without a photo, ${person.name} is not recognised.</p>`}
      <${Faces} person=${person} faces=${photos} move=${movePhoto} remove=${deletePhoto} />
    <//>
    ${marks.length > 0 && html`
      <${Card} title=${`Marked as not ${person.name}`}>
        <${Faces} person=${person} faces=${marks} move=${moveMark} remove=${deleteMark} />
      <//>
    `}
  `;
}

function Faces({ person, faces, move, remove }) {
  if (!faces.length) return null;
  return html`
    <div class="pad tiles">
      ${faces.map((face) => html`
        <figure key=${face.id} class="stack tight">
          <div class="picture square"><img src=${jpeg(face.picture)} alt=${face.origin} /></div>
          <figcaption title=${face.origin}>${formatTime(face.added)}</figcaption>
          <div class="row even">
            <button onClick=${() => move(person, face)}>Move</button>
            <button class="danger" onClick=${() => remove(person, face)}>Delete</button>
          </div>
        </figure>
      `)}
    </div>
  `;
}

function MoveDialog({ person, face, move, close }) {
  async function submit(values) {
    const name = values.get("name").trim();
    const { notes = [] } = await move(name);
    toast(`It is now a photo of ${name}.`, { notes: notes.map(sentence) });
  }
  return html`
    <${FormDialog} title="Who is this?" action="Move" submit=${submit} close=${close}>
      <div class="row centred"><div class="picture large"><img src=${jpeg(face.picture)} alt="The face" /></div></div>
      <${NameField} hint="It becomes one of their photos." isPet=${isPetId(person.id)} />
    <//>
  `;
}

function movePhoto(person, face) {
  const move = (name) => send("PATCH", path`people/${person.id}/photos/${face.id}`, { name });
  return openDialog(MoveDialog, { person, face, move });
}

function moveMark(person, face) {
  const address = path`people/${person.id}/marks/${face.id}`;
  const move = (name) => confirmingUnlike((force) => send("PATCH", address, { name, force }));
  return openDialog(MoveDialog, { person, face, move });
}

function deletePhoto({ id, name, photos }, photo) {
  const consequence =
    photos === 1 ? `It is the last one, so ${name} will no longer be recognised.` : "Their visits stay.";
  return confirm({
    title: `Delete this photo of ${name}?`,
    text: `This cannot be undone. ${consequence}`,
    action: "Delete",
    submit: () => send("DELETE", path`people/${id}/photos/${photo.id}`),
  });
}

function deleteMark({ id, name }, mark) {
  return confirm({
    title: "Delete this mark?",
    text:
      `This face can be named ${name} again. Its visit gets its earlier name back, ` +
      "and a photo that the same correction added is deleted.",
    action: "Delete",
    submit: () => send("DELETE", path`people/${id}/marks/${mark.id}`),
  });
}
