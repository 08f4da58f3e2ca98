// The MQTT broker, through which Home Assistant learns of visits.

import { send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { openDialog } from "../ui/dialogs.js";
import { Checkbox, Field, LoginFields, numberOrNull, readLogin, VERBATIM } from "../ui/fields.js";
import { confirm, FormDialog } from "../ui/form_dialog.js";
import { Card, Facts, Locked } from "../ui/layout.js";

export function MqttCard({ settings }) {
  const { mqtt, locked, version } = settings;
  const disconnect = () =>
    confirm({
      title: "Disconnect from the broker?",
      text: "Its address and login are erased, and Home Assistant stops hearing from streamd.",
      action: "Disconnect",
      submit: () => send("PATCH", "settings", { mqtt: null, version }),
    });
  const actions = html`
    <button onClick=${() => openDialog(MqttDialog, { mqtt, version })}>${mqtt ? "Change" : "Connect"}</button>
    ${mqtt && html`<button class="danger" onClick=${disconnect}>Disconnect</button>`}
  `;
  return html`
    <${Card} title="MQTT" actions=${locked.includes("mqtt") ? html`<${Locked} />` : actions}>
      ${mqtt
        ? html`<${Facts} facts=${factsOf(mqtt)} />`
        : html`<p class="pad quiet">Connect to a broker, and cameras and people appear in Home Assistant.</p>`}
    <//>
  `;
}

const factsOf = ({ host, port, tls, username, discovery }) => [
  ["Broker", port ? `${host}, port ${port}` : host],
  ["Username", username],
  ["TLS", tls ? "On" : "Off"],
  ["Home Assistant", discovery ? "Finds streamd by itself" : "Is not told"],
];

function MqttDialog({ mqtt, version, close }) {
  function submit(values) {
    const form = {
      host: values.get("host").trim(),
      port: numberOrNull(values.get("port")),
      tls: values.has("tls"),
      discovery: values.has("discovery"),
      pictures: values.has("pictures"),
      ...readLogin(values),
    };
    return send("PATCH", "settings", { mqtt: form, version });
  }

  return html`
    <${FormDialog} title="MQTT broker" action="Save" submit=${submit} close=${close}>
      <div class="columns">
        <${Field} label="Host" name="host" initial=${mqtt?.host} required placeholder="192.168.1.10" ...${VERBATIM} />
        <${Field} label="Port" name="port" initial=${mqtt?.port} type="number" min="1" max="65535"
          placeholder="Default" />
      </div>
      <${LoginFields} username=${mqtt?.username} hasPassword=${mqtt?.has_password} />
      <div>
        <${Checkbox} label="Use TLS" name="tls" initial=${mqtt?.tls} />
        <${Checkbox} label="Let Home Assistant find streamd" name="discovery" initial=${mqtt?.discovery ?? true} />
        <${Checkbox} label="Send pictures of visits" name="pictures" initial=${mqtt?.pictures ?? true} />
      </div>
    <//>
  `;
}
