// Fetching or uploading the larger models.

import { send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { openDialog } from "../ui/dialogs.js";
import { Field } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { ActionButton } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";

const ABOUT = {
  sface: { title: "SFace", purpose: "Names far more faces." },
  yunet: { title: "YuNet", purpose: "An optional second face detector." },
  fastestdet: { title: "FastestDet", purpose: "Finds people who show no face, and animals." },
  dinov2: { title: "DINOv2", purpose: "Tells pets apart." },
};

export const useModels = ({ forPets = false } = {}) => useApi(`models?pets=${forPets}`, 3000).data;

export function ModelList({ models, fetching, forPets = false }) {
  const missing = models.filter((model) => !model.installed);
  const megabytes = Math.ceil(missing.reduce((sum, model) => sum + model.size, 0) / 1e6);
  return html`
    ${models.map(({ model, installed }) => html`
      <div>
        <p>${ABOUT[model]?.title ?? model} <span class="badge">${installed ? "Installed" : "Not installed"}</span></p>
        <p class="quiet small">${ABOUT[model]?.purpose}</p>
      </div>
    `)}
    ${missing.length > 0 && html`
      <div class="row">
        <${ActionButton} class="primary" run=${() => fetchModels(forPets)}>
          ${fetching ? "Fetching…" : `Fetch ${megabytes} MB`}
        <//>
        <button type="button" onClick=${() => openDialog(UploadDialog, { missing })}>Upload</button>
      </div>
    `}
  `;
}

async function fetchModels(forPets) {
  await send("POST", `models/fetch?pets=${forPets}`);
  toast("The models are installed.");
}

function UploadDialog({ missing, close }) {
  async function submit(values) {
    const files = values.getAll("files");
    for (const file of files) await send("POST", "models", file);
    toast(`Installed ${files.map((file) => file.name).join(", ")}.`);
  }
  return html`
    <${FormDialog} title="Upload models" action="Upload" submit=${submit} close=${close}>
      <p class="quiet">If the host has no internet, download these on another device, and choose them here.</p>
      ${missing.map(({ file, url }) => html`<a href=${url} target="_blank" rel="noreferrer">${file}</a>`)}
      <${Field} label="Model files" name="files" type="file" accept=".onnx,.safetensors" required multiple />
    <//>
  `;
}

/** The daemon gives advice only while it names faces with the builtin recognizer for want of SFace. */
export function ModelAdvice() {
  const { data: advice } = useApi("../advice");
  if (!advice) return null;
  return html`
    <p class="card pad quiet" role="note">
      SFace would name far more faces than the built-in recognizer. <a href="#/settings">Fetch it in Settings</a>.
    </p>
  `;
}
