// The page of settings. What the config file gives is shown, and cannot be changed here.

import { download } from "../lib/api.js";
import { isoToday } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { signOut } from "../lib/session.js";
import { ActionButton, Card, Heading, Pending } from "../ui/layout.js";
import { ModelList, useModels } from "./models.js";
import { MqttCard } from "./mqtt.js";
import { NotificationsCard } from "./notifications.js";
import { RetentionCard } from "./retention.js";

export function SettingsPage() {
  const { data: settings, error } = useApi("settings", 3000);
  return html`
    <${Heading} title="Settings">
      <a class="button" href="#/setup">First steps</a>
      <button onClick=${signOut}>Sign out</button>
    <//>
    ${settings ? html`<${Cards} settings=${settings} />` : html`<${Pending} error=${error} />`}
  `;
}

function Cards({ settings }) {
  const models = useModels();
  const backUp = () => download("backup", `streamd-backup-${isoToday()}.zip`);
  return html`
    <div class="split">
      <div class="stack">
        <${NotificationsCard} settings=${settings} />
        <${RetentionCard} settings=${settings} />
        <${MqttCard} settings=${settings} />
      </div>
      <div class="stack">
        <${Card} title="Models">${models && html`<div class="pad stack tight"><${ModelList} ...${models} /></div>`}<//>
        <${Card} title="Backup" actions=${html`<${ActionButton} run=${backUp}>Download a backup<//>`}>
          <p class="pad quiet">
            It holds faces and visits, so keep it safe. Passwords, keys and notifications are left out.
          </p>
          <p class="pad quiet">On the host, <code>streamd restore FILE</code> brings it back.</p>
        <//>
      </div>
    </div>
  `;
}
