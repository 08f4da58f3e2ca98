// The strangers whose faces are kept, grouped by likeness.

import { useState } from "preact/hooks";
import { path, send } from "../lib/api.js";
import { formatTime, plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { openDialog } from "../ui/dialogs.js";
import { confirm, FormDialog } from "../ui/form_dialog.js";
import { Card } from "../ui/layout.js";
import { Picture } from "../ui/picture.js";
import { NameField } from "./name_field.js";
import { enrolSightings } from "./track_dialogs.js";

const PAGE_SIZE = 20;

export function UnknownGroups() {
  const { data: groups = [] } = useApi("unknown", 5000);
  const [count, setCount] = useState(PAGE_SIZE);
  if (!groups.length) return null;
  const newestFirst = groups.toSorted((one, other) => other.last - one.last);
  return html`
    <${Card} title="Strangers">
      ${newestFirst.slice(0, count).map((group) => html`
        <div key=${group.group} class="pad row">
          <${Faces} group=${group} />
          <p class="quiet grow">Seen ${plural(group.sightings, "time")}, last on ${formatTime(group.last)}</p>
          <div class="row">
            <button onClick=${() => openDialog(GroupDialog, { group })}>Name</button>
            <button class="danger" onClick=${() => dismiss(group)}>Dismiss</button>
          </div>
        </div>
      `)}
      ${groups.length > count && html`
        <div class="pad"><button onClick=${() => setCount(count + PAGE_SIZE)}>Show more</button></div>
      `}
    <//>
  `;
}

function Faces({ group }) {
  return html`
    <div class="row">
      ${group.tracks.map((track) => html`
        <${Picture} key=${track} address=${path`tracks/${track}/picture`} shape="thumb" />
      `)}
    </div>
  `;
}

function GroupDialog({ group, close }) {
  const submit = (values) => enrolSightings(values.get("name").trim(), { groups: [group.group] });
  return html`
    <${FormDialog} title="Who is this?" action="Enrol" submit=${submit} close=${close}>
      <${Faces} group=${group} />
      <${NameField} />
    <//>
  `;
}

const dismiss = ({ group, sightings }) =>
  confirm({
    title: "Dismiss this stranger?",
    text: `This erases ${plural(sightings, "face")} kept for naming them. Their visits stay, with any pictures.`,
    action: "Dismiss",
    submit: () => send("DELETE", path`unknown/${group}`),
  });
