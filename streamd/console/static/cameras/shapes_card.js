// The card that lists a camera's zones and masks.

import { html } from "../lib/html.js";
import { openDialog } from "../ui/dialogs.js";
import { confirm } from "../ui/form_dialog.js";
import { Card, Locked } from "../ui/layout.js";
import { shapesOf } from "./overlays.js";
import { saveShape } from "./saving_shapes.js";
import { ShapeEditor } from "./shape_editor.js";

const AFTER_DELETING = {
  zone: "Visits will no longer be reported as in it, and notifications that are only for this zone will stop.",
  mask: "What it hides will be reported again.",
};

export function ShapesCard({ camera }) {
  const edit = (shape) => openDialog(ShapeEditor, { camera, shape });
  const remove = (shape) =>
    confirm({
      title: `Delete the ${shape.kind} ${shape.name}?`,
      text: AFTER_DELETING[shape.kind],
      action: "Delete",
      submit: () => saveShape(camera.name, shape, null),
    });
  const actions = ["zone", "mask"].map((kind) => html`<button onClick=${() => edit({ kind })}>Draw a ${kind}</button>`);
  return html`
    <${Card} title="Zones and masks" actions=${actions}>
      ${shapesOf(camera).map((shape) => html`
        <div class="pad row">
          <p class="grow">${shape.name}<span class="quiet"> · ${shape.kind}</span></p>
          ${shape.isDrawn ? html`
            <button aria-label=${`Edit ${shape.name}`} onClick=${() => edit(shape)}>Edit</button>
            <button aria-label=${`Delete ${shape.name}`} class="danger" onClick=${() => remove(shape)}>Delete</button>
          ` : html`<${Locked} />`}
        </div>
      `)}
      <p class="pad quiet small">A zone names a place, such as the porch. A mask hides one, such as a poster.</p>
    <//>
  `;
}
