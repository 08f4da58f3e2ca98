// What is drawn over a camera's picture. Places are fractions of its width and height.

import { html } from "../lib/html.js";
import { openDialog } from "../ui/dialogs.js";
import { TrackDialog } from "../people/track_dialogs.js";

export const percent = (fraction) => `${100 * fraction}%`;

/** Return a camera's shapes as `{ kind, name, corners, isDrawn }`. Only one that was drawn here can be changed. */
export const shapesOf = (camera) =>
  ["zone", "mask"].flatMap((kind) =>
    Object.entries(camera[`${kind}s`]).map(([name, corners]) => {
      return { kind, name, corners, isDrawn: Object.hasOwn(camera.drawn[`${kind}s`], name) };
    }),
  );

export function Outline({ kind, corners }) {
  return html`
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polygon class=${kind} points=${corners.join(" ")} />
    </svg>
  `;
}

/** No edge clips a label: it moves left by as much of its width as it is into the picture, and up at the bottom. */
function Label({ kind, at, children }) {
  const [left, top] = at.map((fraction) => percent(Math.min(Math.max(fraction, 0), 1)));
  const style = { left, top: `min(${top}, 100% - 1.45em)`, translate: `-${left}` };
  return html`<span class=${`tag ${kind}`} style=${style}>${children}</span>`;
}

export function Shapes({ camera, hidden }) {
  const shown = shapesOf(camera).filter(({ kind, name }) => kind !== hidden?.kind || name !== hidden?.name);
  return shown.map(({ kind, name, corners }) => html`
    <${Outline} kind=${kind} corners=${corners} />
    <${Label} kind=${kind} at=${topCorner(corners)}>${name}<//>
  `);
}

export function Detections({ detections: { frame, faces, bodies, animals, objects } }) {
  const place = ([x, y]) => [x / frame.width, y / frame.height];
  const cornersOf = ([x, y, width, height]) =>
    [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ].map(place);
  const showsFace = (box) => faces.some((face) => holds(box, face.box));
  return html`
    ${objects.map(({ name, corners }) => html`
      <${Outline} kind="object" corners=${corners.map(place)} />
      <${Label} kind="object" at=${topCorner(corners.map(place))}>${name}<//>
    `)}
    ${bodies.map(({ name, box }) => html`
      <${Outline} kind="body" corners=${cornersOf(box)} />
      ${!showsFace(box) && html`<${Label} kind="body" at=${place(box)}>${name ?? "Someone"}<//>`}
    `)}
    ${animals.map(({ name, box }) => html`
      <${Outline} kind="animal" corners=${cornersOf(box)} />
      <${Label} kind="animal" at=${place(box)}>${name ?? "Animal"}<//>
    `)}
    ${faces.map((face) => html`<${Face} key=${face.track} face=${face} corners=${cornersOf(face.box)} />`)}
  `;
}

function Face({ face, corners: [[left, top], , [right, bottom]] }) {
  const kind = face.name === null ? "nameless" : "named";
  const text = face.name ?? "Who is this?";
  const style = { left: percent(left), top: percent(top), width: percent(right - left), height: percent(bottom - top) };
  const onClick = () => openDialog(TrackDialog, { track: face });
  return html`
    <button class=${`box ${kind}`} style=${style} aria-label=${text} onClick=${onClick} />
    <${Label} kind=${kind} at=${[(left + right) / 2, bottom]}>${text}<//>
  `;
}

/** Return the corner that is nearest to the picture's top left. */
const topCorner = (corners) => corners.reduce((best, [x, y]) => (x + y < best[0] + best[1] ? [x, y] : best));

/** Return whether the centre of the box `inner` is in the box `outer`. */
function holds([left, top, width, height], inner) {
  const x = inner[0] + inner[2] / 2;
  const y = inner[1] + inner[3] / 2;
  return left <= x && x <= left + width && top <= y && y <= top + height;
}
