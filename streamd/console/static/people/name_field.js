// A field for a person's or pet's name. It offers those who are enrolled, and says when it holds one.

import { useId, useState } from "preact/hooks";
import { isSameName } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { Field, NAME } from "../ui/fields.js";
import { listAddress } from "./enrolled.js";

export function NameField({ label = "Name", hint, initial = "", required = true, isPet = false }) {
  const { data: people = [] } = useApi(listAddress(isPet));
  const [typed, setTyped] = useState(initial);
  const listId = useId();
  const enrolled = people.find((person) => isSameName(person.label, typed));
  const inUse = enrolled && `${enrolled.label} is enrolled already. For someone else, use another name.`;
  return html`
    <${Field} label=${label} name="name" initial=${initial} list=${listId} hint=${inUse ?? hint}
      onInput=${(event) => setTyped(event.target.value)} ...${NAME} required=${required} />
    <datalist id=${listId}>${people.map((person) => html`<option value=${person.label} />`)}</datalist>
  `;
}
