// The page that shows every camera.

import { path } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { openDialog } from "../ui/dialogs.js";
import { Empty, Heading, Pending } from "../ui/layout.js";
import { CameraDialog } from "./camera_dialog.js";
import { CameraState, LiveView } from "./live_view.js";

export const AddCameraButton = () =>
  html`<button class="primary" onClick=${() => openDialog(CameraDialog)}>Add a camera</button>`;

export function CamerasPage() {
  const { data: cameras, error } = useApi("cameras", 3000);
  if (!cameras) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title="Cameras"><${AddCameraButton} /><//>
    ${cameras.length === 0 && html`
      <${Empty} title="No camera yet">
        <p class="quiet">You need its RTSP address, which its manual or its own settings page gives.</p>
      <//>
    `}
    <div class="cameras">
      ${cameras.map((camera) => html`
        <section key=${camera.name} class="card" aria-label=${camera.name}>
          <${LiveView} camera=${camera} />
          <div class="pad row">
            <div class="grow"><h2>${camera.name}</h2><${CameraState} name=${camera.name} /></div>
            <a class="button" href=${path`#/cameras/${camera.name}`} aria-label=${`Open ${camera.name}`}>Open</a>
          </div>
        </section>
      `)}
    </div>
  `;
}
