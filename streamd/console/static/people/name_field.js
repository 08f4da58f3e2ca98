// A field for a person's name. It offers the enrolled people, and says when it holds one of them.

import { useId, useState } from "preact/hooks";
import { isSameName } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { Field, NAME } from "../ui/fields.js";

export function NameField({ label = "Name", hint, initial = "", required = true }) {
  const { data: people = [] } = useApi("people");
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
