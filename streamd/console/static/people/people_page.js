// The page that lists the enrolled people and pets, and the strangers who came.

import { path } from "../lib/api.js";
import { plural } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { ModelAdvice } from "../settings/models.js";
import { openDialog } from "../ui/dialogs.js";
import { Empty, Heading, Pending } from "../ui/layout.js";
import { Picture } from "../ui/picture.js";
import { AddPersonButton, EnrolDialog } from "./enrol_dialog.js";
import { UnknownGroups } from "./unknown_groups.js";

export function PeoplePage() {
  const { data: people, error } = useApi("people", 3000);
  const { data: pets = [] } = useApi("pets", 3000);
  if (!people) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title="People">
      <button onClick=${() => openDialog(EnrolDialog, { isPet: true })}>Add a pet</button>
      <${AddPersonButton} />
    <//>
    ${people.length === 0 && html`
      <${Empty} title="Nobody is enrolled">
        <p class="quiet">Upload a few photos of someone, or press their face in a camera's live picture.</p>
      <//>
    `}
    <${Tiles} people=${people} />
    ${pets.length > 0 && html`<h2>Pets</h2><${Tiles} people=${pets} />`}
    <${UnknownGroups} />
    <${ModelAdvice} />
  `;
}

function Tiles({ people }) {
  return html`
    <div class="tiles">
      ${people.map(({ id, label, photos }) => html`
        <a key=${id} class="card tile" href=${path`#/people/${id}`}>
          <${Picture} address=${photos > 0 && path`people/${id}/picture`} revision=${photos} shape="square" />
          <div class="pad"><h2>${label}</h2><p class="quiet">${plural(photos, "photo")}</p></div>
        </a>
      `)}
    </div>
  `;
}
