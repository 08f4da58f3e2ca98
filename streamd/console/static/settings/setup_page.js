// The steps from a new installation to a first notification. Each is ticked off by what the daemon really has.

import { AddCameraButton } from "../cameras/cameras_page.js";
import { CameraState } from "../cameras/live_view.js";
import { path, send } from "../lib/api.js";
import { plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { navigate } from "../lib/router.js";
import { AddPersonButton } from "../people/enrol_dialog.js";
import { ActionButton, Heading, Pending } from "../ui/layout.js";
import { ModelList, useModels } from "./models.js";
import { AddRuleButton } from "./notifications.js";
import { markDone } from "./setup_reminder.js";

const DAYS_OFFERED = [1, 7, 30, 0];

export function SetupPage() {
  const { data: settings, error } = useApi("settings", 5000);
  const { data: cameras } = useApi("cameras", 5000);
  const { data: people } = useApi("people", 5000);
  const { data: rules } = useApi("notifications", 5000);
  const models = useModels();
  if (!(settings && cameras && people && rules && models)) return html`<${Pending} error=${error} />`;

  async function finish() {
    await markDone();
    navigate("#/visits");
  }

  return html`
    <div class="stack narrow">
      <${Heading} title="Welcome to streamd" />
      <p class="quiet">Take these steps in any order. You can skip any, and change everything later.</p>
      <ol class="card list steps">
        <${Step} title="Get the models" isDone=${models.models.every((model) => model.installed)}>
          <${ModelList} ...${models} />
        <//>
        <${Step} title="Add a camera" isDone=${cameras.length > 0}>
          ${cameras.map(({ name }) => html`
            <div><a href=${path`#/cameras/${name}`}>${name}</a><${CameraState} name=${name} /></div>
          `)}
          ${cameras.length === 0 && html`<p class="quiet">You need its address, and its username and password.</p>`}
          <div><${AddCameraButton} /></div>
        <//>
        <${Step} title="Enrol someone" isDone=${people.length > 0}>
          <p class="quiet">
            ${people.length ? `Enrolled: ${people.length}.` : "Start with those who live here."}
          </p>
          <div><${AddPersonButton} /></div>
        <//>
        <${Step} title="Decide about visitors' pictures" isDone=${settings.keep_snapshots_days !== null}>
          <${PictureChoice} settings=${settings} />
        <//>
        <${Step} title="Get notified" isDone=${rules.length > 0}>
          <p class="quiet">
            ${rules.length ? `You have ${plural(rules.length, "notification")}.` : "On your phone, or by e-mail."}
          </p>
          <div><${AddRuleButton} /></div>
        <//>
      </ol>
      <${ActionButton} class="primary" run=${finish}>Finish<//>
    </div>
  `;
}

function Step({ title, isDone, children }) {
  return html`
    <li class=${isDone ? "pad stack tight done" : "pad stack tight"}>
      <h2>${title}${isDone && html`<span class="badge">Done</span>`}</h2>
      ${children}
    </li>
  `;
}

function PictureChoice({ settings: { keep_snapshots_days: days, locked, version } }) {
  if (days !== null) {
    const decision = days ? `Pictures are kept for ${plural(days, "day")}.` : "No pictures are kept.";
    return html`<p class="quiet">${decision} <a href="#/settings">Settings</a> has the details.</p>`;
  }
  function keepFor(chosen) {
    const strangers = locked.includes("keep_unknown_hours") ? {} : { keep_unknown_hours: 24 * chosen };
    return send("PATCH", "settings", { keep_snapshots_days: chosen, ...strangers, version });
  }
  return html`
    <p class="quiet">
      They show who came, and let you name a stranger. How long should this host keep them before it erases them?
    </p>
    <div class="row">
      ${DAYS_OFFERED.map((chosen) => html`
        <${ActionButton} run=${() => keepFor(chosen)}>${chosen ? plural(chosen, "day") : "Keep none"}<//>
      `)}
    </div>
  `;
}
