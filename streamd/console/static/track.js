// The dialogs that name a face which a camera saw, or correct a wrong name.

import { api, jpeg, path } from "./api.js";
import { field, formatTime, h, openDialog, selectField, setChildren, showMessage } from "./dom.js";

let datalistCount = 0;

export function nameField(value, label = "Name", required = true) {
  const known = h("datalist", { id: `known-names-${++datalistCount}` });
  api("GET", "people").then((people) => setChildren(known, people.map(({ name }) => h("option", { value: name }))), () => {});
  return [field(label, "name", { required, maxlength: 200, list: known.id, value }), known];
}

export async function showNotes(result, title = "Enrolled") {
  if (result?.notes?.length) await showMessage(title, result.notes);
  if (result) dispatchEvent(new Event("hashchange"));
}

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

const showCorrection = (result) => showNotes(result && { notes: result.notes.map(sentence) }, "Corrected");

/** Call `send(false)`. If the server finds it unlike what has that name, ask, and call `send(true)`. */
export async function confirmed(send) {
  try {
    return await send(false);
  } catch (error) {
    if (error.status !== 409 || error.faces) throw error;
    const warning = h("p", sentence(error.message.replace(/; `force`.*/, "")));
    const done = await openDialog("Add it under this name?", warning, "Add anyway", () => send(true));
    return done ?? Promise.reject(new Error("It was not added. Choose another name."));
  }
}

const figure = (source, caption) => h("figure", h("img.thumb.large", { src: source, alt: caption }), h("figcaption.quiet", caption));

export async function trackDialog({ track, name, person }) {
  const source = await api("GET", path`tracks/${track}/picture?hold=true`).then(URL.createObjectURL, () => null);
  if (!source && name) return showCorrection(await correctionDialog({ track, name, person }));
  if (!source) {
    return showMessage("No picture was kept", [
      "A stranger's face is forgotten when they leave, and a named one after an hour.",
      "Choose a face in the live picture, or set keep_unknown_hours or keep_snapshots_days.",
    ]);
  }
  let corrected;
  const wrong = [`This is not ${name}`, async (_, dialog) => {
    corrected = await correctionDialog({ track, name, person }, source);
    if (corrected) dialog.close();
  }];
  const enrolled = await openDialog(
    name ? `Recognised as ${name}` : "Who is this?",
    [h("img.thumb.large", { src: source, alt: "The face" }), nameField(name)],
    name ? "Add as a photo" : "Enrol",
    (values) => confirmed((force) => api("POST", "sightings", { name: values.name, tracks: [track], force })),
    name ? [wrong] : [],
  );
  URL.revokeObjectURL(source);
  await (corrected ? showCorrection(corrected) : showNotes(enrolled));
}

async function correctionDialog({ track, name, person }, source) {
  const photos = await api("GET", path`people/${person}/matched?track=${track}`);
  const those = photos.length > 1 ? "those photos" : "that photo";
  const content = [
    h(".row.figures",
      source && figure(source, "What the camera saw"),
      photos.map((photo, index) => figure(jpeg(photo.picture), `${index ? "Also like" : "It matched"} ${photo.origin}, ${formatTime(photo.added)}`))),
    nameField("", "Who is it? Leave this empty for a stranger", false),
    photos.length > 0 && selectField(`What about ${those}?`, "matched", [
      ["keep", `Keep: it does show ${name}`],
      ["move", "Move to that person"],
      ["delete", "Delete"],
    ]),
  ];
  return openDialog(`This is not ${name}`, content, "Correct", (values) =>
    confirmed((force) => api("POST", path`people/${person}/corrections`, { ...values, name: values.name.trim() || null, track, force })));
}
