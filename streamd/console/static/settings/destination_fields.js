// The fields that say where a rule's messages go. A stored address is a secret, so it is never shown.

import { useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { Field, Select, VERBATIM } from "../ui/fields.js";

const SERVICES = [
  ["ntfy", "The ntfy app on a phone"],
  ["url", "Telegram, e-mail or another service"],
  ["webhook", "A webhook"],
];

/** Anyone who knows a topic can read it, so the one that is offered cannot be guessed. */
function randomTopic() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return `streamd-${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export function DestinationFields({ storedService }) {
  const services = storedService ? [["stored", `The same address as now (${storedService})`], ...SERVICES] : SERVICES;
  const [service, setService] = useState(services[0][0]);
  const [topic] = useState(randomTopic);
  return html`
    <${Select} label="Send to" name="service" options=${services}
      onChange=${(event) => setService(event.target.value)} />
    ${service === "ntfy" && html`
      <${Field} label="Topic" name="topic" initial=${topic} required pattern=${"[\\w\\-]{1,64}"} ...${VERBATIM}
        title="Use letters, digits, - and _."
        hint="Install the ntfy app and subscribe to this topic. Keep it secret." />
      <${Field} label="Server" name="server" type="url" initial="https://ntfy.sh" required pattern="https?://.+"
        hint="Names and pictures pass through it." ...${VERBATIM} />
    `}
    ${service === "url" && html`
      <${Field} label="Apprise URL" name="url" required ...${VERBATIM}
        hint="Such as tgram://BOT_TOKEN/CHAT_ID or mailtos://USER:PASSWORD@example.com" />
    `}
    ${service === "webhook" && html`
      <${Field} label="Webhook address" name="webhook" type="url" required hint="It is sent JSON." ...${VERBATIM} />
    `}
  `;
}

/** Return the rule's `url` or `webhook`, or neither if the stored address stays. */
export function readDestination(values) {
  const service = values.get("service");
  if (service === "stored") return {};
  if (service !== "ntfy") return { [service]: values.get(service).trim() };
  const server = values.get("server").trim().replace(/^http/, "ntfy").replace(/\/+$/, "");
  return { url: `${server}/${values.get("topic")}?mode=private` };
}
