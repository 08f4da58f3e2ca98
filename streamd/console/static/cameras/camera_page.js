// The page of one camera: its live picture, shapes and settings, and why it misses faces.

import { useState } from "preact/hooks";
import { path, send } from "../lib/api.js";
import { plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { navigate } from "../lib/router.js";
import { openDialog } from "../ui/dialogs.js";
import { confirm } from "../ui/form_dialog.js";
import { Card, Empty, Facts, Heading, Locked, Pending } from "../ui/layout.js";
import { CameraDialog } from "./camera_dialog.js";
import { CameraState, LiveView } from "./live_view.js";
import { MissedFacesCard } from "./missed_faces_card.js";
import { ShapesCard } from "./shapes_card.js";

const BACK = ["#/cameras", "Cameras"];

export function CameraPage({ id }) {
  const { data: cameras, error } = useApi("cameras", 3000);
  const [isChanging, setChanging] = useState(false);
  const camera = cameras?.find(({ name }) => name === id);
  if (!cameras || (!camera && isChanging)) return html`<${Pending} error=${error} />`;
  if (!camera) return html`<${Heading} title=${id} back=${BACK} /><${Empty} title="There is no camera of that name" />`;

  async function edit(focus) {
    setChanging(true);
    const name = await openDialog(CameraDialog, { camera, focus });
    if (name && name !== id) navigate(path`#/cameras/${name}`, { replace: true });
    else setChanging(false);
  }

  return html`
    <${Heading} title=${camera.name} back=${BACK}>
      <a class="button" href=${path`#/visits?camera=${camera.name}`}>See visits</a>
    <//>
    <div class="split">
      <div class="stack">
        <div class="card">
          <${LiveView} camera=${camera} />
          <div class="pad"><${CameraState} name=${camera.name} /></div>
        </div>
        <${ShapesCard} camera=${camera} />
      </div>
      <div class="stack">
        <${MissedFacesCard} camera=${camera} edit=${edit} />
        <${SettingsCard} camera=${camera} edit=${edit} />
      </div>
    </div>
  `;
}

function SettingsCard({ camera, edit }) {
  const { source, substream, username, rotate, aspect } = camera.settings;
  const facts = [
    ["Address", source],
    ["Substream", substream],
    ["Username", username],
    ["Rotation", rotate ? `${rotate}°` : "None"],
    ["Aspect", aspect ?? "As sent"],
    ["Smallest face", `${camera.min_face} px`],
    ["Rate", `Up to ${camera.max_fps} frames a second`],
  ];
  const actions = html`
    <button onClick=${() => edit()}>Edit</button>
    <button class="danger" onClick=${() => remove(camera)}>Remove</button>
  `;
  return html`
    <${Card} title="Camera settings" actions=${camera.removable ? actions : html`<${Locked} />`}>
      <${Facts} facts=${facts} />
    <//>
  `;
}

async function remove({ name, drawn }) {
  const zones = plural(Object.keys(drawn.zones).length, "zone");
  const masks = plural(Object.keys(drawn.masks).length, "mask");
  const isRemoved = await confirm({
    title: `Remove ${name}?`,
    text: `Its address, login, ${zones} and ${masks} go with it. Its visits stay.`,
    action: "Remove",
    submit: () => send("DELETE", path`cameras/${name}`),
  });
  if (isRemoved) navigate("#/cameras", { replace: true });
}
