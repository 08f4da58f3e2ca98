// How a visit appears in a list.

import { path } from "../lib/api.js";
import { dotted, formatClock, formatDuration } from "../lib/format.js";
import { html } from "../lib/html.js";
import { Picture } from "../ui/picture.js";

const NAMELESS = { known: "Someone since removed", unknown: "Stranger", unclear: "Not recognised" };
const NAMELESS_ANIMAL = { known: "A pet since removed", unknown: "Unknown animal", unclear: "An animal" };
const PICTURE_REFRESH_SECONDS = 10;

/** Return what to call a visit or a track. */
export const titleOf = ({ name, status, kind }) =>
  name ?? (kind === "animal" ? NAMELESS_ANIMAL : NAMELESS)[status ?? "unclear"];

export const visitAddress = (visit) => path`#/visits/${visit.visit}`;

/** `kind` is "scene" or "face". The picture of a visit that is still going on is renewed now and then. */
export function VisitPicture({ visit, kind, shape, alt }) {
  const address = visit[`has_${kind}`] && path`visits/${visit.visit}/${kind}`;
  const revision = visit.duration === null && Math.floor(Date.now() / 1000 / PICTURE_REFRESH_SECONDS);
  return html`<${Picture} address=${address} revision=${revision} shape=${shape} alt=${alt} />`;
}

/** `when` replaces the time of day. Buttons are given as children. */
export function VisitRow({ visit, when = formatClock(visit.started), note, children }) {
  const lasted = visit.duration === null ? "still here" : formatDuration(visit.duration);
  return html`
    <li class="visit">
      <a href=${visitAddress(visit)}>
        ${(visit.has_scene || visit.has_face) && html`
          <${VisitPicture} visit=${visit} kind=${visit.has_face ? "face" : "scene"} shape="thumb" />
        `}
        <div class="grow">
          <strong class=${`status-${visit.status}`}>${titleOf(visit)}</strong>
          <p class="quiet small">${dotted(when, visit.cameras.join(", "), visit.zones.join(", "), lasted, note)}</p>
        </div>
        ${visit.has_scene && visit.has_face && html`<${VisitPicture} visit=${visit} kind="scene" shape="preview" />`}
      </a>
      <div class="buttons">${children}</div>
    </li>
  `;
}
