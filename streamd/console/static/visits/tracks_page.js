// The page that lists tracks: each face and object on each camera, with the reason for its name or the lack of one.

import { path } from "../lib/api.js";
import { dotted, formatDuration, formatTime } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { navigate } from "../lib/router.js";
import { TrackDialog } from "../people/track_dialogs.js";
import { openDialog } from "../ui/dialogs.js";
import { Select } from "../ui/fields.js";
import { Empty, Heading, Pending } from "../ui/layout.js";
import { Picture } from "../ui/picture.js";
import { titleOf } from "./visit_row.js";

const PAGE_SIZE = 50;
const KINDS = [
  ["", "Faces and objects"],
  ["face", "Faces"],
  ["object", "Objects"],
];

/** The page's query is the API's. */
export function TracksPage({ query }) {
  const { data, error } = useApi(`tracks?limit=${PAGE_SIZE}&${query}`, 2000);
  const showKind = ({ target: { value } }) => navigate(value ? path`#/tracks?kind=${value}` : "#/tracks");
  function showOlder() {
    const older = new URLSearchParams(query);
    older.set("before", data.tracks.at(-1).track);
    navigate(`#/tracks?${older}`);
    scrollTo(0, 0);
  }
  return html`
    <${Heading} title="Tracks" back=${["#/visits", "Visits"]} />
    <div class="row">
      <${Select} label="Show" options=${KINDS} value=${query.get("kind") ?? ""} onChange=${showKind} />
    </div>
    ${data ? html`<${Tracks} ...${data} />` : html`<${Pending} error=${error} />`}
    ${data?.tracks.length === PAGE_SIZE && html`<button onClick=${showOlder}>Older tracks</button>`}
  `;
}

function Tracks({ tracks, pictured }) {
  if (!tracks.length) return html`<${Empty} title="No track is kept" />`;
  return html`
    <ul class="card list">
      ${tracks.map((track) => html`
        <li key=${track.track} class="pad row">
          ${pictured.includes(track.track) && html`
            <${Picture} address=${path`tracks/${track.track}/picture`} shape="thumb" />
          `}
          <div class="grow">
            <strong class=${`status-${track.status}`}>${titleOf(track)}</strong>
            <p class="quiet small">${detailsOf(track)}</p>
          </div>
          ${track.kind === "face" && html`
            <button onClick=${() => openDialog(TrackDialog, { track })}>${track.name ? "Review" : "Name"}</button>
          `}
        </li>
      `)}
    </ul>
  `;
}

function detailsOf({ started, camera, zones, duration, reason, attributes }) {
  const traits = Object.entries(attributes).map(([name, probability]) => {
    if (name === "sex") return probability >= 0.5 ? "male" : "female";
    return probability >= 0.5 && name;
  });
  const lasted = duration === null ? "still in view" : formatDuration(duration);
  return dotted(formatTime(started), camera, ...zones, lasted, reason, ...traits);
}
