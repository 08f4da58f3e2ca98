// The page that lists the tracks in the journal, with filters.

import { api, lazyImage, path } from "./api.js";
import { button, emptyState, field, formatTime, h, heading, pollWhileShown, selectField, setChildren } from "./dom.js";
import { trackDialog } from "./track.js";

const PAGE_SIZE = 50;
const UNNAMED = { known: "Someone since removed", unknown: "Unknown", unclear: "Unclear" };

export async function eventsPage() {
  const listOrNone = (what) => api("GET", what).catch(() => []); // A damaged file is reported at the top of the page.
  const [status, people, objects] = await Promise.all([api("GET", "status"), listOrNone("people"), listOrNone("objects")]);
  const options = (all, values) => [["", all], ...values.map((value) => [value, value])];
  const list = h(".card.list");
  const hint = h("p.quiet");
  const more = button("Show older", () => load(true));
  const filters = h("form.row.filters", { onchange: () => load() },
    selectField("Camera", "camera", options("All", Object.keys(status.cameras))),
    selectField("Who or what", "name", options("Any", [...people, ...objects].map(({ name }) => name))),
    selectField("Status", "status", options("Any", ["known", "unknown", "unclear"])),
    field("From", "since", { type: "datetime-local" }), field("Until", "until", { type: "datetime-local" }));
  let rows = new Map();
  let latestRequest = 0;

  async function load(older) {
    const query = new URLSearchParams({ limit: PAGE_SIZE });
    for (const [key, value] of new FormData(filters)) {
      if (value) query.set(key, ["since", "until"].includes(key) ? Date.parse(value) / 1000 : value);
    }
    const isFiltered = query.size > 1;
    if (older) query.set("before", [...rows.keys()].at(-1));
    const request = ++latestRequest;
    const page = await api("GET", `tracks?${query}`);
    if (request !== latestRequest) return;
    const before = rows;
    rows = new Map(older ? rows : []);
    for (const track of page.tracks) {
      const isPictured = page.pictured.includes(track.track);
      const summary = JSON.stringify([track, isPictured]);
      const old = before.get(track.track); // An unchanged row keeps its node, so that its picture is not fetched again.
      rows.set(track.track, old?.summary === summary ? old : { summary, node: row(track, isPictured) });
    }
    const nodes = [...rows.values()].map(({ node }) => node);
    if (!nodes.length) setChildren(list, emptyState(page.journal ? (isFiltered ? "Nothing matches" : "Nothing has been seen yet") : "The journal is off"));
    else if (nodes.length !== list.children.length || nodes.some((node, index) => node !== list.children[index])) setChildren(list, nodes);
    more.hidden = page.tracks.length < PAGE_SIZE;
    setChildren(hint, !page.snapshots && "Pictures are not kept. keep_snapshots_days in the config file turns them on.");
  }

  await load();
  pollWhileShown(list, 2000, async () => rows.size <= PAGE_SIZE && load());
  return h(".stack", heading("Events"), filters, list, more, hint);
}

function row(track, isPictured) {
  const lasted = track.duration === null ? "still in view" : `${track.duration.toFixed(track.duration < 10 ? 1 : 0)} s`;
  const traits = Object.entries(track.attributes).map(([name, probability]) => {
    if (name === "sex") return probability >= 0.5 ? "male" : "female";
    return probability >= 0.5 && name;
  });
  const details = [formatTime(track.started), track.camera, ...track.zones, lasted, track.reason, ...traits].filter(Boolean);
  return h(".pad.row",
    isPictured && lazyImage(path`tracks/${track.track}/picture`, ".thumb"),
    h(".grow", h(`h2.status-${track.status}`, track.name ?? UNNAMED[track.status] ?? "A face"), h("p.quiet", details.join(" · "))),
    track.kind === "face" && button(track.name ? "Review" : "Name", () => trackDialog(track)));
}
