// The page that lists, enrols and removes objects.

import { api, lazyImage, path } from "./api.js";
import { button, emptyState, field, h, heading, openDialog, plural } from "./dom.js";
import { photoField, sendEach } from "./people.js";
import { confirmed, showNotes } from "./track.js";

const ADVICE = "Photograph one flat, printed side, such as a label or a box's front, so that it fills the picture.";
const nameField = (value) => field("Name", "name", { required: true, maxlength: 200, value });

export async function objectsPage(refresh) {
  const objects = await api("GET", "objects");
  const add = button("Add an object", addObject, ".primary");
  if (!objects.length) return emptyState("No objects yet", h("p.quiet", ADVICE), add);
  const tile = (object) =>
    h("button.card", { onclick: () => objectDialog(object).then(() => refresh()) },
      lazyImage(path`objects/${object.id}/picture`, ".portrait"),
      h(".pad", h("h2", object.name), h("p.quiet", plural(object.photos, "photo"), object.kind === "3d" && ", 3D")));
  return h(".stack", heading("Objects", add), h(".tiles", objects.map(tile)));
}

async function addObject() {
  // Photos that are chosen together are sides of one object, so only the first is compared with what has that name.
  const submit = ({ name }, form) =>
    sendEach(form, (file, sent) => confirmed((force) => api("POST", path`objects?name=${name}&force=${force || sent > 0}`, file)));
  await showNotes(await openDialog("Add an object", [h("p.quiet", ADVICE), nameField(), photoField("Photos")], "Enrol", submit));
}

function objectDialog({ id, name }) {
  const remove = async (_, dialog) => {
    if (await openDialog(`Remove ${name}?`, null, "Remove for good", () => api("DELETE", path`objects/${id}`))) dialog.close();
  };
  return openDialog(name, nameField(name), "Rename", (values) => api("PATCH", path`objects/${id}`, values), [["Remove", remove]]);
}
