// The card that says why a camera misses faces, and offers what cures it.

import { useEffect, useState } from "preact/hooks";
import { get, path, send } from "../lib/api.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { poll } from "../lib/polling.js";
import { ActionButton, Card } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";
import { Funnel } from "./funnel.js";

const CHECK_FOR = 30_000;
const CHECK_EVERY = 1000;
const NO_FACE = "No face was found at any size. Face the camera in good light, and check its rotation and aspect.";
const EDITS = { source: "Change the address", max_fps: "Change the rate" };

/** `edit(field)` opens the camera's settings at a field. */
export function MissedFacesCard({ camera, edit }) {
  const { data: overall } = useApi(path`cameras/${camera.name}/diagnosis`, 3000);
  const [checked, setChecked] = useState(null);
  const [isChecking, setChecking] = useState(false);
  const [showsStages, setShowsStages] = useState(false);
  useEffect(() => setChecked(null), [camera.version, camera.drawing_version]);
  useEffect(() => {
    if (!isChecking) return undefined;
    return waitForFace(camera.name, (diagnosis) => {
      setChecked(diagnosis);
      setChecking(false);
    });
  }, [isChecking]);

  const diagnosis = isChecking ? { answer: "Looking for a face. Stand where visitors would…" } : (checked ?? overall);
  return html`
    <${Card} title="Why was a face missed?">
      <div class="pad stack">
        <p class="answer" role="status">${diagnosis?.answer}</p>
        <div class="row">
          ${diagnosis?.fix && html`<${Fix} camera=${camera} diagnosis=${diagnosis} edit=${edit} />`}
          <button onClick=${() => setChecking(!isChecking)}>${isChecking ? "Stop" : "Check a face now"}</button>
        </div>
      </div>
      <details class="pad" onToggle=${(event) => setShowsStages(event.target.open)}>
        <summary>What each stage rejected</summary>
        ${showsStages && html`<${Funnel} name=${camera.name} />`}
      </details>
    <//>
  `;
}

/** Look at the camera's picture until it has a face or the time is up, then call `report` with the diagnosis. */
function waitForFace(name, report) {
  const deadline = performance.now() + CHECK_FOR;
  return poll(async (isCurrent) => {
    const failed = (error) => ({ answer: sentence(error.message) });
    const diagnosis = await get(path`cameras/${name}/diagnosis/now`, { timeout: 2 * CHECK_FOR }).catch(failed);
    if (!diagnosis && performance.now() < deadline) return CHECK_EVERY;
    if (isCurrent()) report(diagnosis ?? { answer: NO_FACE });
    return undefined;
  });
}

function Fix({ camera, diagnosis: { fix, min_face }, edit }) {
  if (fix === "people") return html`<a class="button primary" href="#/people">Go to People</a>`;
  if (fix === "masks") return html`<p class="quiet">Edit it under “Zones and masks”.</p>`;
  if (!camera.removable) return html`<p class="quiet">Set <code>${fix}</code> for this camera in the config file.</p>`;
  if (fix !== "min_face") return html`<button class="primary" onClick=${() => edit(fix)}>${EDITS[fix]}</button>`;
  async function apply() {
    await send("PATCH", path`cameras/${camera.name}`, { min_face, version: camera.version });
    toast(`${camera.name} now looks for faces from ${min_face} px.`);
  }
  return html`<${ActionButton} class="primary" run=${apply}>Look for faces from ${min_face} px<//>`;
}
