// Sends photos, and asks the questions that the API leaves to the user.

import { jpeg } from "../lib/api.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { openDialog } from "./dialogs.js";
import { confirmOrDecline, Declined, FormDialog } from "./form_dialog.js";

/**
 * Call `send(file, how many have been sent)` for each file, and return `{ sent, notes }`.
 * A file that fails does not stop the rest. If all fail, their reasons are thrown.
 */
export async function sendEach(files, send) {
  const notes = [];
  let sent = 0;
  for (const file of files) {
    try {
      const answer = await send(file, sent);
      notes.push(...answer.notes.map((note) => `${file.name}: ${sentence(note)}`));
      sent += 1;
    } catch (error) {
      if (files.length === 1) throw error;
      notes.push(`${file.name}: ${sentence(error.message)}`);
    }
  }
  if (!sent) throw new Error(`No photo was added. ${notes.join(" ")}`);
  return { sent, notes };
}

/** Call `send(false)`. If the API finds it unlike what has that name, ask, and call `send(true)`. */
export async function confirmingUnlike(send) {
  try {
    return await send(false);
  } catch (error) {
    if (error.status !== 409 || error.faces) throw error;
    const text = sentence(error.message.replace(/; `force`.*/s, ""));
    await confirmOrDecline({ title: "Add it under this name?", text, action: "Add anyway", isDanger: false });
    return send(true);
  }
}

/** Call `send("")`. If the photo has several faces, ask `question`, and call `send` with the query for the answer. */
export async function choosingFace(question, send) {
  try {
    return await send("");
  } catch (error) {
    if (!error.faces) throw error;
    const face = await openDialog(FaceChoice, { question, faces: error.faces });
    if (!face) throw new Declined("no face was chosen");
    return send(`&face=${face}`);
  }
}

function FaceChoice({ question, faces, close }) {
  return html`
    <${FormDialog} title=${question} action="This one" submit=${(values) => values.get("face")} close=${close}>
      <div class="row centred">
        ${faces.map((face, index) => html`
          <label class="face-choice">
            <img src=${jpeg(face)} alt=${`Face ${index + 1}`} />
            <input type="radio" name="face" value=${index + 1} required />
          </label>
        `)}
      </div>
    <//>
  `;
}
