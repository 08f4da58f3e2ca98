// The dialog in which a zone or mask is drawn, moved by its corners and named.

import { useState } from "preact/hooks";
import { html } from "../lib/html.js";
import { Field, NAME } from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";
import { LiveView } from "./live_view.js";
import { Outline, percent } from "./overlays.js";
import { saveShape } from "./saving_shapes.js";

const EDGE = 0.02;
const FIRST_CORNERS = [
  [0.3, 0.3],
  [0.7, 0.3],
  [0.7, 0.7],
  [0.3, 0.7],
];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_STEP = 0.025;

/** `shape` is `{ kind, name, corners }`. A new one has only its kind. */
export function ShapeEditor({ camera, shape, close }) {
  const [corners, setCorners] = useState(shape.corners ?? []);
  const [selected, setSelected] = useState(corners.length - 1);

  /** A new corner follows the selected one along the outline. */
  function addCorner(corner) {
    setCorners(corners.toSpliced(selected + 1, 0, corner));
    setSelected(selected + 1);
  }

  function addCornerByKeyboard() {
    if (corners.length < FIRST_CORNERS.length) return addCorner(FIRST_CORNERS[corners.length]);
    const next = corners[(selected + 1) % corners.length];
    return addCorner(corners[selected].map((fraction, axis) => (fraction + next[axis]) / 2));
  }

  function removeCorner() {
    setCorners(corners.toSpliced(selected, 1));
    setSelected(selected > 0 ? selected - 1 : corners.length - 2);
  }

  function submit(values) {
    if (corners.length < 3) throw new Error("a shape needs three corners or more; press the picture to add one");
    return saveShape(camera.name, shape, { name: values.get("name").trim(), corners });
  }

  const onPress = (event) => event.target === event.currentTarget && addCorner(placeOf(event, event.currentTarget));
  const title = shape.name ? `Edit the ${shape.kind}` : `Draw a ${shape.kind}`;
  return html`
    <${FormDialog} title=${title} action="Save" submit=${submit} close=${close} isWide>
      <div class="row">
        <p class="quiet small grow wide">Press the picture to add a corner. Drag it, or use the arrow keys.</p>
        <button type="button" onClick=${addCornerByKeyboard}>Add corner</button>
        <button type="button" onClick=${removeCorner} disabled=${!corners.length}>Remove corner</button>
      </div>
      <${LiveView} camera=${camera} hiddenShape=${shape}>
        <${Outline} kind="draft" corners=${corners} />
        <div class="canvas" onClick=${onPress}>
          ${corners.map((corner, index) => html`
            <${Corner} number=${index + 1} at=${corner} isSelected=${index === selected}
              select=${() => setSelected(index)} move=${(to) => setCorners((now) => now.with(index, to))} />
          `)}
        </div>
      <//>
      <${Field} label="Name" name="name" initial=${shape.name} ...${NAME} />
    <//>
  `;
}

function Corner({ number, at, isSelected, select, move }) {
  function onPointerDown(event) {
    event.currentTarget.setPointerCapture(event.pointerId);
    select();
  }

  function onPointerMove(event) {
    const handle = event.currentTarget;
    if (handle.hasPointerCapture(event.pointerId)) move(placeOf(event, handle.parentElement));
  }

  function onKeyDown(event) {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    move(at.map((fraction, axis) => snapped(fraction + ARROW_STEP * direction[axis])));
  }

  return html`
    <button type="button" class=${isSelected ? "corner selected" : "corner"} aria-label=${`Corner ${number}`}
      style=${{ left: percent(at[0]), top: percent(at[1]) }}
      onPointerDown=${onPointerDown} onPointerMove=${onPointerMove} onKeyDown=${onKeyDown} onFocus=${select} />
  `;
}

function placeOf({ clientX, clientY }, picture) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return [snapped((clientX - left) / width), snapped((clientY - top) / height)];
}

/** A place close to an edge snaps to it, since a finger cannot hit the edge itself. */
function snapped(fraction) {
  if (fraction < EDGE) return 0;
  return fraction > 1 - EDGE ? 1 : Number(fraction.toFixed(4));
}
