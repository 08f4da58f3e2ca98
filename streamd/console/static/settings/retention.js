// How long visits and pictures are kept.

import { send } from "../lib/api.js";
import { plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { openDialog } from "../ui/dialogs.js";
import { Field } from "../ui/fields.js";
import { confirmOrDecline, FormDialog } from "../ui/form_dialog.js";
import { Card, Facts, Locked } from "../ui/layout.js";

const KEPT = [
  { key: "keep_events_days", label: "Visits", unit: "day", most: 3650, hint: "Who came, when and where." },
  {
    key: "keep_snapshots_days",
    label: "Pictures of visits",
    unit: "day",
    most: 365,
    hint: "A face and a scene for each.",
  },
  {
    key: "keep_unknown_hours",
    label: "Strangers' faces",
    unit: "hour",
    most: 8760,
    hint: "To group and name them later.",
  },
];

export function RetentionCard({ settings }) {
  const facts = KEPT.map(({ key, label, unit }) => [
    label,
    [
      settings[key] ? plural(settings[key], unit) : "Not kept",
      " ",
      settings.locked.includes(key) && html`<${Locked} />`,
    ],
  ]);
  const canChange = KEPT.some(({ key }) => !settings.locked.includes(key));
  const actions = canChange && html`<button onClick=${() => openDialog(RetentionDialog, { settings })}>Change</button>`;
  return html`<${Card} title="What is kept" actions=${actions}><${Facts} facts=${facts} /><//>`;
}

function RetentionDialog({ settings, close }) {
  const current = (key) => settings[key] ?? 0;

  async function submit(values) {
    const given = (key) => Number(values.get(key));
    const changed = KEPT.filter(({ key }) => values.has(key) && given(key) !== current(key));
    const losses = changed
      .filter(({ key }) => given(key) < current(key))
      .map(({ key, label, unit }) => `${label}: all${given(key) ? ` older than ${plural(given(key), unit)}` : ""}.`);
    if (losses.length) {
      const text = `These are erased now, for good. ${losses.join(" ")}`;
      await confirmOrDecline({ title: "Erase what is older?", text, action: "Erase" });
    }
    const changes = Object.fromEntries(changed.map(({ key }) => [key, given(key)]));
    return send("PATCH", "settings", { ...changes, version: settings.version });
  }

  return html`
    <${FormDialog} title="What is kept" action="Save" submit=${submit} close=${close}>
      <p class="quiet">With 0, nothing is kept.</p>
      ${KEPT.map(({ key, label, unit, most, hint }) => html`
        <${Field} label=${`${label}, in ${unit}s`} name=${key} type="number" min="0" max=${most} step="any" required
          initial=${current(key)} disabled=${settings.locked.includes(key)}
          hint=${settings.locked.includes(key) ? "Set in the config file." : hint} />
      `)}
    <//>
  `;
}
