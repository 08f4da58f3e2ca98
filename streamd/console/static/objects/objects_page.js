// The page that lists, enrols, renames and removes objects.

import { path, send } from "../lib/api.js";
import { dotted, plural, sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { openDialog } from "../ui/dialogs.js";
import { Field, NAME, PhotoField } from "../ui/fields.js";
import { confirm, FormDialog } from "../ui/form_dialog.js";
import { Empty, Heading, Pending } from "../ui/layout.js";
import { Picture } from "../ui/picture.js";
import { toast } from "../ui/toasts.js";
import { confirmingUnlike, sendEach } from "../ui/uploads.js";

const ADVICE = "Photograph one flat, printed side, such as a label or a box's front, so that it fills the picture.";
const ADVICE_3D =
  "Walk around the object, or turn it, and keep all of it in the picture. Take a photo every 30° or less, or a " +
  "video of up to 64 MB. Building the model can take a minute.";
const SENT_PIXELS = 2_000_000;

export function ObjectsPage() {
  const { data: objects, error } = useApi("objects", 5000);
  if (!objects) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title="Objects">
      ${objects.length > 0 && html`<a class="button" href="#/tracks?kind=object">See when seen</a>`}
      <button onClick=${() => openDialog(BuildDialog)}>Build a 3D model</button>
      <button class="primary" onClick=${() => openDialog(AddDialog)}>Add an object</button>
    <//>
    ${objects.length === 0 && html`<${Empty} title="No objects yet"><p class="quiet">${ADVICE}</p><//>`}
    <div class="tiles">
      ${objects.map((object) => html`
        <button key=${object.id} class="card tile" onClick=${() => openDialog(ObjectDialog, { object })}>
          <${Picture} address=${path`objects/${object.id}/picture`} shape="square" />
          <div class="pad">
            <strong>${object.name}</strong>
            <p class="quiet">${dotted(plural(object.photos, "photo"), object.kind === "3d" && "3D")}</p>
          </div>
        </button>
      `)}
    </div>
  `;
}

function AddDialog({ close }) {
  async function submit(values) {
    const name = values.get("name").trim();
    // Photos that are chosen together are sides of one object, so only the first is compared with what has that name.
    const enrol = (file, sentBefore) =>
      confirmingUnlike((force) => send("POST", path`objects?name=${name}&force=${force || sentBefore > 0}`, file));
    const { sent, notes } = await sendEach(values.getAll("photos"), enrol);
    toast(`Added ${plural(sent, "photo")} of ${name}.`, { notes });
  }
  return html`
    <${FormDialog} title="Add an object" action="Enrol" submit=${submit} close=${close}>
      <p class="quiet">${ADVICE}</p>
      <${Field} label="Name" name="name" ...${NAME} />
      <${PhotoField} label="Photos" multiple />
    <//>
  `;
}

function BuildDialog({ close }) {
  async function submit(values) {
    const name = values.get("name").trim();
    const form = new FormData();
    for (const file of values.getAll("files")) form.append("file", await shrunk(file), file.name);
    const build = (force) => send("POST", path`objects/3d?name=${name}&force=${force}`, form);
    const { added, notes } = await confirmingUnlike(build);
    toast(`Added ${plural(added, "view")} of ${name}.`, { notes: notes.map(sentence) });
  }
  return html`
    <${FormDialog} title="Build a 3D model" action="Build" submit=${submit} close=${close}>
      <p class="quiet">${ADVICE_3D}</p>
      <${Field} label="Name" name="name" ...${NAME} />
      <${Field} label="Photos or a video" name="files" type="file" accept="image/*,.heic,.heif,video/*" required
        multiple />
    <//>
  `;
}

/** Shrink a large photo, so that 60 fit in one request. What the browser cannot decode is sent as it is. */
async function shrunk(file) {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return file;
  const scale = Math.sqrt(SENT_PIXELS / (photo.width * photo.height));
  const canvas = scale < 1 && new OffscreenCanvas(photo.width * scale, photo.height * scale);
  if (canvas) {
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  }
  photo.close();
  return canvas ? canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }) : file;
}

function ObjectDialog({ object: { id, name, photos }, close }) {
  const address = path`objects/${id}`;
  const rename = (values) => send("PATCH", address, { name: values.get("name").trim() });
  async function remove() {
    const isRemoved = await confirm({
      title: `Remove ${name}?`,
      text: `This erases its ${plural(photos, "photo")}, and it will no longer be recognised. This cannot be undone.`,
      action: "Remove for good",
      submit: () => send("DELETE", address),
    });
    if (isRemoved) close();
  }
  return html`
    <${FormDialog} title=${name} action="Rename" submit=${rename} extras=${[{ label: "Remove", run: remove }]}
      close=${close}>
      <div class="row centred"><${Picture} address=${`${address}/picture`} shape="large" alt="Its first photo" /></div>
      <${Field} label="Name" name="name" initial=${name} ...${NAME} />
    <//>
  `;
}
