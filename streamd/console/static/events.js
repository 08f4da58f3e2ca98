import { api, path, picture } from "./api.js";
import { button, choice, empty, field, h, heading, put, when, whileShown } from "./dom.js";
import { sightingDialog } from "./sighting.js";

const PAGE = 50;
const UNNAMED = { known: "Someone since removed", unknown: "Unknown", unclear: "Unclear" };

export async function eventsPage() {
  const listed = (what) => api("GET", what).catch(() => []); // A damaged file is reported at the top of the page.
  const [status, people, objects] = await Promise.all([api("GET", "status"), listed("people"), listed("objects")]);
  const options = (all, values) => [["", all], ...values.map((value) => [value, value])];
  const [list, hint] = [h(".card.list"), h("p.quiet")];
  const more = button("Show older", () => load(true));
  const filters = h("form.row.filters", { onchange: () => load() },
    choice("Camera", "camera", options("All", Object.keys(status.cameras))),
    choice("Who or what", "name", options("Any", [...people, ...objects].map(({ name }) => name))),
    choice("Status", "status", options("Any", ["known", "unknown", "unclear"])),
    field("From", "since", { type: "datetime-local" }), field("Until", "until", { type: "datetime-local" }));
  let rows = new Map();
  let turn = 0;

  async function load(older) {
    const query = new URLSearchParams({ limit: PAGE });
    for (const [key, value] of new FormData(filters)) {
      if (value) query.set(key, ["since", "until"].includes(key) ? Date.parse(value) / 1000 : value);
    }
    const isFiltered = query.size > 1;
    if (older) query.set("before", [...rows.keys()].at(-1));
    const mine = ++turn;
    const page = await api("GET", `tracks?${query}`);
    if (mine !== turn) return;
    const before = rows;
    rows = new Map(older ? rows : []);
    for (const track of page.tracks) {
      const isPictured = page.pictured.includes(track.track);
      const summary = JSON.stringify([track, isPictured]);
      rows.set(track.track, before.get(track.track)?.summary === summary ? before.get(track.track) : { summary, node: row(track, isPictured) });
    }
    const nodes = [...rows.values()].map(({ node }) => node);
    if (!nodes.length) put(list, empty(page.journal ? (isFiltered ? "Nothing matches" : "Nothing has been seen yet") : "The journal is off"));
    else if (nodes.length !== list.children.length || nodes.some((node, at) => node !== list.children[at])) put(list, nodes);
    more.hidden = page.tracks.length < PAGE;
    put(hint, !page.snapshots && "Pictures are not kept. keep_snapshots_days in the config file turns them on.");
  }

  await load();
  whileShown(list, 2000, async () => rows.size <= PAGE && load());
  return h(".stack", heading("Events"), filters, list, more, hint);
}

function row(track, isPictured) {
  const lasted = track.duration === null ? "still in view" : `${track.duration.toFixed(track.duration < 10 ? 1 : 0)} s`;
  const traits = Object.entries(track.attributes).map(([name, p]) => (name === "sex" ? (p >= 0.5 ? "male" : "female") : p >= 0.5 && name));
  const details = [when(track.started), track.camera, ...track.zones, lasted, track.reason, ...traits].filter(Boolean);
  return h(".pad.row",
    isPictured && picture(path`tracks/${track.track}/picture`, ".thumb"),
    h(".grow", h(`h2.status-${track.status}`, track.name ?? UNNAMED[track.status] ?? "A face"), h("p.quiet", details.join(" · "))),
    track.kind === "face" && button(track.name ? "Review" : "Name", () => sightingDialog(track)));
}
