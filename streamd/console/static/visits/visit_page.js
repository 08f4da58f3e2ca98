// The page of one visit. Notifications link to it.

import { path } from "../lib/api.js";
import { formatDuration, formatTime, sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { Empty, Facts, Heading, Pending } from "../ui/layout.js";
import { VisitActions } from "./visit_actions.js";
import { titleOf, VisitPicture } from "./visit_row.js";

const BACK = ["#/visits", "Visits"];

export function VisitPage({ id }) {
  const { data: visit, error } = useApi(path`visits/${id}`, 2000);
  if (error?.status === 404) {
    return html`<${Heading} title="Visit" back=${BACK} /><${Empty} title="This visit is no longer kept" />`;
  }
  if (!visit) return html`<${Pending} error=${error} />`;
  return html`
    <${Heading} title=${titleOf(visit)} back=${BACK}><${VisitActions} visit=${visit} /><//>
    ${visit.dismissed && html`<p class="card pad">This visit was dismissed, so lists and reports leave it out.</p>`}
    <div class="split">
      <div class="card"><${VisitPicture} visit=${visit} kind="scene" shape="scene" alt="What the camera saw" /></div>
      <div class="card list">
        ${visit.has_face && html`
          <div class="pad row centred"><${VisitPicture} visit=${visit} kind="face" shape="large" alt="The face" /></div>
        `}
        <${Facts} facts=${factsOf(visit)} />
      </div>
    </div>
  `;
}

function factsOf(visit) {
  const cameraLinks = visit.cameras.map((name, index) => [
    index > 0 && ", ",
    html`<a href=${path`#/cameras/${name}`}>${name}</a>`,
  ]);
  return [
    ["Who", visit.name && html`<a href=${path`#/people/${visit.person}`}>${visit.name}</a>`],
    ["Came", formatTime(visit.started)],
    ["Stayed", visit.duration === null ? "Still here" : formatDuration(visit.duration)],
    ["Cameras", cameraLinks],
    ["Zones", visit.zones.join(", ")],
    ["Why no name", !visit.name && visit.reason && explain(visit.reason)],
    ["Note", visit.interrupted && "The camera or streamd stopped before it was over."],
  ];
}

const explain = (reason) => (reason === "below the threshold" ? "Nobody enrolled matches." : sentence(reason));
