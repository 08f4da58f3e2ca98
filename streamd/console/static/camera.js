// The page of one camera: its live picture, the editor for zones and masks, and its funnel.

import { api, path } from "./api.js";
import { button, emptyState, field, h, heading, openDialog, setChildren } from "./dom.js";
import { funnelCard } from "./funnel.js";
import { cameraState, liveView } from "./live.js";

const PURPOSES = { zone: "Events say which zones a face or an object was in.", mask: "Nothing under a mask is reported." };

export async function cameraPage(name, refresh) {
  const [cameras, status] = await Promise.all([api("GET", "cameras"), api("GET", "status")]);
  const camera = cameras.find((each) => each.name === name);
  if (!camera) return emptyState(`There is no camera called ${name}`, h("a", { href: "#cameras" }, "All cameras"));
  const remove = () =>
    openDialog(`Remove ${name}?`, h("p", "Its events stay in the journal."), "Remove", async () => {
      await api("DELETE", path`cameras/${name}`);
      location.hash = "cameras";
    });
  const view = liveView(camera);
  return h(".stack",
    heading(name, camera.removable && button("Remove", remove, ".danger")),
    h(".split",
      h(".stack", h("section.card", view, h(".pad", cameraState(name, status))), shapesCard(camera, view, refresh)),
      funnelCard(camera)));
}

function shapesCard(camera, view, refresh) {
  const save = (kind, shapes) => api("PUT", path`cameras/${camera.name}/drawing`, { ...camera.drawn, [`${kind}s`]: shapes });
  const tools = h(".pad.row");
  let corners = null;
  let showTools;

  function stopDrawing() {
    corners = null;
    view.classList.remove("drawing");
    view.showDraft([]);
    setChildren(tools, Object.keys(PURPOSES).map((kind) => button(`Draw a ${kind}`, () => startDrawing(kind))));
  }

  function startDrawing(kind) {
    const finish = async () => {
      const saved = await openDialog(`Name the ${kind}`, [h("p.quiet", PURPOSES[kind]), field("Name", "name", { required: true, maxlength: 200 })], "Save", ({ name }) => {
        if (Object.hasOwn(camera[`${kind}s`], name)) throw new Error(`There is a ${kind} called ${name} already.`);
        return save(kind, { ...camera.drawn[`${kind}s`], [name]: corners });
      });
      if (saved) refresh();
    };
    corners = [];
    view.classList.add("drawing");
    view.scrollIntoView({ block: "nearest" });
    const undo = () => {
      corners.pop();
      showTools();
    };
    showTools = () => {
      view.showDraft(corners);
      setChildren(tools, h("p.quiet.grow", "Press each corner in the picture."),
        button("Undo", undo), button("Cancel", stopDrawing),
        Object.assign(button("Finish", finish, ".primary"), { disabled: corners.length < 3 }));
    };
    showTools();
  }

  view.addEventListener("click", ({ clientX, clientY }) => {
    if (!corners) return;
    const { left, top, width, height } = view.getBoundingClientRect();
    // A press close to an edge snaps to it, since a finger cannot hit the edge itself.
    const snapped = (fraction) => (fraction < 0.02 ? 0 : fraction > 0.98 ? 1 : Number(fraction.toFixed(4)));
    corners.push([snapped((clientX - left) / width), snapped((clientY - top) / height)]);
    showTools();
  });

  const rows = Object.keys(PURPOSES).map((kind) => Object.keys(camera[`${kind}s`]).map((name) => {
    const drawn = camera.drawn[`${kind}s`];
    const others = Object.fromEntries(Object.entries(drawn).filter(([other]) => other !== name));
    const remove = async () => {
      if (await openDialog(`Delete the ${kind} ${name}?`, null, "Delete", () => save(kind, others))) refresh();
    };
    return h(".pad.row.spread", h("p", name, h("span.quiet", ` · ${kind}`)),
      Object.hasOwn(drawn, name) ? button("Delete", remove, ".danger") : h("span.quiet", "In the config file"));
  }));
  stopDrawing();
  return h("section.card.list", tools, rows);
}
