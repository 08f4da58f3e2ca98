// The dialog that adds a rule for notifications, or changes one.

import { useState } from "preact/hooks";
import { path, send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { isPetId, useEveryone } from "../people/enrolled.js";
import { asOptions, Checkbox, Checkboxes, Field, NAME } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { DestinationFields, readDestination } from "./destination_fields.js";

export const STATUSES = [
  ["unknown", "Strangers"],
  ["unclear", "Anyone not recognised"],
  ["known", "Anyone enrolled"],
];
export const ANIMALS = [
  ["unknown", "Unknown animals"],
  ["unclear", "Animals not recognised"],
  ["known", "Any pet"],
];
const OBJECT_EVENTS = [
  ["seen", "An object is seen"],
  ["taken", "An object is taken"],
];
const LISTS = ["status", "animals", "people", "objects", "object_events", "cameras", "zones"];
const NEW_RULE = {
  ...Object.fromEntries(LISTS.map((key) => [key, []])),
  name: "My phone",
  status: ["unknown"],
  hours: [],
  picture: true,
};

const isAboutSomething = ({ status, animals, people, objects, object_events, offline_seconds }) =>
  Boolean(offline_seconds) || [status, animals, people, objects, object_events].some((list) => list.length > 0);

/** A rule that chooses nothing is about every visit. */
export const chosenStatuses = (choices) =>
  isAboutSomething(choices) ? choices.status : STATUSES.map(([status]) => status);

/** Without `rule`, it adds one. */
export function RuleDialog({ rule, close }) {
  const [isTested, setTested] = useState(false);
  const choices = rule?.choices ?? NEW_RULE;
  const address = rule && path`notifications/${rule.id}`;

  async function test(values) {
    setTested(false);
    const form = readForm(values);
    await (form.url || form.webhook ? send("POST", "notifications/test", form) : send("POST", `${address}/test`));
    setTested(true);
  }

  function submit(values) {
    const form = readForm(values);
    if (!isAboutSomething(form)) throw new Error("choose at least one thing to be told about");
    return rule ? send("PUT", address, { ...form, version: rule.version }) : send("POST", "notifications", form);
  }

  return html`
    <${FormDialog} title=${rule ? "Edit the notification" : "Add a notification"} action="Save" submit=${submit}
      extras=${[{ label: "Test", run: test }]} note=${isTested && "The test message was sent."} close=${close}>
      <${Field} label="Name" name="name" initial=${choices.name} ...${NAME} />
      <${DestinationFields} storedService=${rule?.service} />
      <${Checkboxes} legend="Tell me about" name="status" options=${STATUSES} initial=${chosenStatuses(choices)} />
      <${Checkbox} label="Send the picture too" name="picture" initial=${choices.picture} />
      <details>
        <summary>People, objects, places and hours</summary>
        <${MoreChoices} choices=${choices} />
      </details>
    <//>
  `;
}

function MoreChoices({ choices }) {
  const people = useEveryone();
  const { data: objects = [] } = useApi("objects");
  const { data: cameras = [] } = useApi("cameras");
  // A name that the rule has is listed even if it no longer exists, so that saving does not drop it unseen.
  function names(legend, key, existing) {
    const options = asOptions([...new Set([...choices[key], ...existing])]);
    return html`<${Checkboxes} legend=${legend} name=${key} options=${options} initial=${choices[key]} />`;
  }
  const hasPets = people.some(({ id }) => isPetId(id)) || choices.animals.length > 0;
  const hasObjects = objects.length > 0 || choices.object_events.length > 0;
  return html`
    <div class="stack">
      ${names(
        "Also these people and pets",
        "people",
        people.map(({ label }) => label),
      )}
      ${names(
        "Also these objects",
        "objects",
        objects.map(({ name }) => name),
      )}
      <${Checkboxes} legend="Also" name="animals" options=${hasPets ? ANIMALS : []} initial=${choices.animals} />
      <${Checkboxes} legend="Also when" name="object_events" options=${hasObjects ? OBJECT_EVENTS : []}
        initial=${choices.object_events} />
      <${Field} label="Also when a camera is offline for, in seconds" name="offline_seconds" type="number"
        min="1" step="any" initial=${choices.offline_seconds} placeholder="Never" />
      ${names(
        "Only on these cameras",
        "cameras",
        cameras.map(({ name }) => name),
      )}
      ${names(
        "Only in these zones",
        "zones",
        cameras.flatMap(({ zones }) => Object.keys(zones)),
      )}
      <${Field} label="Only at these hours" name="hours" initial=${choices.hours.join(", ")} placeholder="All day"
        hint="For example 22:00-06:00, by the host's clock." />
    </div>
  `;
}

function readForm(values) {
  const hours = values.get("hours").split(",");
  return {
    name: values.get("name").trim(),
    ...readDestination(values),
    ...Object.fromEntries(LISTS.map((key) => [key, values.getAll(key)])),
    offline_seconds: Number(values.get("offline_seconds")) || null,
    hours: hours.map((range) => range.trim()).filter(Boolean),
    picture: values.has("picture"),
  };
}
