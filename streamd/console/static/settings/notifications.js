// The card that lists the rules for notifications.

import { path, send } from "../lib/api.js";
import { dotted, formatDuration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { openDialog } from "../ui/dialogs.js";
import { Field, VERBATIM } from "../ui/fields.js";
import { confirm, FormDialog } from "../ui/form_dialog.js";
import { ActionButton, Card, Locked } from "../ui/layout.js";
import { toast } from "../ui/toasts.js";
import { ANIMALS, chosenStatuses, RuleDialog, STATUSES } from "./rule_dialog.js";

export const AddRuleButton = () =>
  html`<button class="primary" onClick=${() => openDialog(RuleDialog)}>Add a notification</button>`;

export function NotificationsCard({ settings }) {
  const { data: rules } = useApi("notifications", 5000);
  const changeLink = html`<button onClick=${() => openDialog(LinkDialog, { settings })}>Change</button>`;
  return html`
    <${Card} title="Notifications" actions=${html`<${AddRuleButton} />`}>
      ${rules?.length === 0 && html`<p class="pad quiet">Get a message with a picture when someone comes.</p>`}
      ${rules?.map((rule) => html`<${Rule} key=${rule.id} rule=${rule} />`)}
      <div class="pad row">
        <p class="grow quiet">Links in messages open ${settings.public_url ?? "this host's own address"}</p>
        ${settings.locked.includes("public_url") ? html`<${Locked} />` : changeLink}
      </div>
    <//>
  `;
}

function Rule({ rule }) {
  const address = path`notifications/${rule.id}`;
  const name = rule.choices.name ?? "Notification";
  async function test() {
    await send("POST", `${address}/test`).catch((error) => {
      throw new Error(`the test message was not sent: ${error.message}`);
    });
    toast(`Sent a test message to ${name}.`);
  }
  const remove = () =>
    confirm({
      title: `Remove ${name}?`,
      text: "Its address is erased, and it sends no more messages.",
      action: "Remove",
      submit: () => send("DELETE", address),
    });
  return html`
    <div class="pad row">
      <div class="grow wide">
        <strong>${name}</strong>
        <p class="quiet small">${dotted(rule.service, describe(rule.choices))}</p>
        ${!rule.id && html`<p class="quiet small">Test it with <code>streamd notify test</code>.</p>`}
      </div>
      ${rule.id ? html`
        <div class="row">
          <${ActionButton} run=${test}>Test<//>
          <button onClick=${() => openDialog(RuleDialog, { rule })}>Edit</button>
          <button class="danger" onClick=${remove}>Remove</button>
        </div>
      ` : html`<${Locked} />`}
    </div>
  `;
}

function describe(choices) {
  const { people, objects, object_events, offline_seconds, cameras, zones, hours } = choices;
  const texts = (options, chosen) => options.filter(([value]) => chosen.includes(value)).map(([, text]) => text);
  const statuses = [...texts(STATUSES, chosenStatuses(choices)), ...texts(ANIMALS, choices.animals)];
  return dotted(
    [...statuses, ...people, ...objects].join(", "),
    object_events.length > 0 && `objects ${object_events.join(" or ")}`,
    offline_seconds && `a camera offline for ${formatDuration(offline_seconds)}`,
    [...cameras, ...zones, ...hours].join(", "),
  );
}

function LinkDialog({ settings, close }) {
  const submit = (values) =>
    send("PATCH", "settings", { public_url: values.get("public_url").trim() || null, version: settings.version });
  return html`
    <${FormDialog} title="Links in messages" action="Save" submit=${submit} close=${close}>
      <${Field} label="The console's address" name="public_url" initial=${settings.public_url}
        placeholder=${location.origin} hint="Give the address at which your phone reaches this page." ...${VERBATIM} />
    <//>
  `;
}
