// The dialogs that rename, merge and remove a person.

import { path, send } from "../lib/api.js";
import { plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { Checkbox, Field, NAME, Select } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { toast } from "../ui/toasts.js";

export function RenameDialog({ person, close }) {
  const submit = (values) => send("PATCH", path`people/${person.id}`, { name: values.get("name").trim() });
  return html`
    <${FormDialog} title=${`Rename ${person.label}`} action="Rename" submit=${submit} close=${close}>
      <${Field} label="Name" name="name" initial=${person.name} hint="Their earlier visits get it too." ...${NAME} />
    <//>
  `;
}

export function MergeDialog({ person, others, close }) {
  async function submit(values) {
    const other = others.find(({ id }) => id === values.get("other"));
    await send("POST", path`people/${person.id}/merge`, { other: other.id });
    toast(`Merged ${other.label} into ${person.label}.`);
  }
  const options = [["", "Choose…"], ...others.map(({ id, label }) => [id, label])];
  return html`
    <${FormDialog} title=${`Merge into ${person.label}`} action="Merge" submit=${submit} close=${close} isDanger>
      <${Select} label=${`Who is also ${person.label}?`} name="other" options=${options} required />
      <p>Their photos, marks and visits go to ${person.label}, and their own name goes. This cannot be undone.</p>
    <//>
  `;
}

export function RemoveDialog({ person, close }) {
  async function submit(values) {
    await send("DELETE", path`people/${person.id}?purge_events=${values.has("purge")}`);
    toast(`Removed ${person.label}.`);
  }
  return html`
    <${FormDialog} title=${`Remove ${person.label}?`} action="Remove for good" submit=${submit} close=${close} isDanger>
      <p>This erases their ${plural(person.photos, "photo")}, their marks, and all pictures that may show them.</p>
      <p>Their visits stay, without a name. This cannot be undone.</p>
      <${Checkbox} label="Erase their visits too" name="purge" />
    <//>
  `;
}
