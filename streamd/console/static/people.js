// The page that lists, enrols, merges and removes people, and groups the strangers.

import { adviceCard, api, jpeg, lazyImage, path } from "./api.js";
import { button, emptyState, field, formatTime, h, heading, openDialog, plural, selectField, setChildren, showMessage } from "./dom.js";
import { confirmed, nameField, showNotes } from "./track.js";

export const photoField = (label) => field(label, "photos", { type: "file", required: true, multiple: true, accept: "image/*,.heic,.heif" });

/** Call `send(file, how many were sent)` for each file in turn. One that fails does not stop the rest; if all do, the reasons are thrown. */
export async function sendEach(form, send) {
  const notes = [];
  const files = [...form.elements.photos.files];
  let sent = 0;
  for (const file of files) {
    try {
      notes.push(...(await send(file, sent)).notes.map((note) => `${file.name}: ${note}`));
      sent += 1;
    } catch (error) {
      notes.push(`${file.name}: ${error.message}`);
    }
  }
  if (!sent) throw new Error(notes.join("; "));
  return { notes };
}

export async function peoplePage(refresh) {
  const people = await api("GET", "people");
  const add = button("Add a person", () => addPhotos(), ".primary");
  const strangers = h(".stack");
  api("GET", "unknown").then((groups) => groups.length && setChildren(strangers, h("h1", "Unknown people"), h(".card.list", groups.map(groupRow))));
  const tile = (person) =>
    h("button.card", { onclick: () => personDialog(person, people).then(() => refresh()) },
      lazyImage(path`people/${person.id}/picture`, ".portrait"),
      h(".pad", h("h2", person.name), h("p.quiet", plural(person.photos, "photo"))));
  const advice = "Upload a few photos of someone, or choose their face in a camera's live picture. Ask them first.";
  return h(".stack",
    people.length ? [heading("People", add), h(".tiles", people.map(tile))] : emptyState("Nobody is enrolled", h("p.quiet", advice), add),
    adviceCard(), strangers);
}

async function addPhotos(known) {
  const content = [nameField(known), photoField("Photos")];
  await showNotes(await openDialog("Enrol from photos", content, "Enrol", ({ name }, form) => sendEach(form, (file) => enrol(name, file))));
}

async function enrol(name, file) {
  const send = (more = "") => confirmed((force) => api("POST", path`photos?name=${name}&origin=${file.name}&force=${force}` + more, file));
  try {
    return await send();
  } catch (error) {
    if (!error.faces) throw error;
    const choices = error.faces.map((face, index) =>
      h("label", h("img.thumb", { src: jpeg(face), alt: `Face ${index + 1}` }), h("input", { type: "radio", name: "face", value: index + 1, required: true })));
    const done = await openDialog(`Which face in ${file.name} is ${name}?`, h(".row", choices), "This one", ({ face }) => send(`&face=${face}`));
    return done ?? Promise.reject(new Error("no face was chosen"));
  }
}

/** Make the row of a photo or a mark. An action that resolves to something true removes the row. */
function faceRow({ picture, origin, added }, actions) {
  const run = (action) => action().then((done) => done && row.remove(), (error) => showMessage("That did not work", [error.message]));
  const row = h(".row.face",
    h("img.thumb", { src: jpeg(picture), alt: "" }),
    h("p.quiet.grow", `${origin} · ${formatTime(added)}`),
    h(".row", actions.map(([label, action]) => button(label, () => run(action)))));
  return row;
}

async function personDialog({ id, name }, everyone) {
  const [photos, marks] = await Promise.all(["photos", "marks"].map((what) => api("GET", path`people/${id}/${what}`)));
  const photoRows = photos.map((photo) => {
    const address = path`people/${id}/photos/${photo.id}`;
    const move = () => openDialog("Whose photo is this?", nameField(), "Move", (values) => api("PATCH", address, values));
    return faceRow(photo, [["Move", move], ["Delete", () => api("DELETE", address)]]);
  });
  const markRows = marks.map((mark) => faceRow(mark, [["Undo", () => api("DELETE", path`people/${id}/marks/${mark.id}`)]]));
  const others = everyone.filter((person) => person.id !== id).map((person) => [person.id, person.name]);
  const merge = async (_, dialog) => {
    const content = [
      selectField(`Who is also ${name}?`, "other", others),
      h("p.quiet", `Their photos and visits go to ${name}. This cannot be undone.`),
    ];
    if (await openDialog("Merge two people", content, "Merge", (values) => api("POST", path`people/${id}/merge`, values))) dialog.close();
  };
  const erase = async (_, dialog) => {
    const content = [
      h("p", "Their photos, and every kept picture that may show them, are erased. This cannot be undone."),
      selectField("Their visits in the history", "purge", [["false", "Keep, without a name"], ["true", "Erase too"]]),
    ];
    const submit = ({ purge }) => api("DELETE", path`people/${id}?purge_events=${purge}`);
    if (await openDialog(`Remove ${name}?`, content, "Remove for good", submit)) dialog.close();
  };
  const content = [
    field("Name", "name", { required: true, maxlength: 200, value: name }),
    photoRows,
    marks.length > 0 && h("h2", `Marked as not ${name}`),
    markRows,
  ];
  return openDialog(name, content, "Rename", (values) => api("PATCH", path`people/${id}`, values), [
    ["Remove", erase],
    ...(others.length ? [["Merge", merge]] : []),
    ["Add photos", (_, dialog) => addPhotos(name).then(() => dialog.close())],
  ]);
}

function groupRow({ group, sightings, last, tracks }) {
  const thumbs = () => tracks.map((track) => lazyImage(path`tracks/${track}/picture`, ".thumb"));
  const name = async () =>
    showNotes(await openDialog("Who is this?", [h(".row", thumbs()), nameField()], "Enrol", (values) =>
      confirmed((force) => api("POST", "sightings", { ...values, groups: [group], force }))));
  return h(".pad.row", thumbs(), h("p.quiet.grow", `${plural(sightings, "sighting")}, the last on ${formatTime(last)}`), button("Name", name));
}
