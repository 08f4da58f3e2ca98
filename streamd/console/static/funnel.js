// The card that shows what each stage of a camera's funnel rejected, and what it cost.

import { api, path } from "./api.js";
import { button, h, plural, pollWhileShown, setChildren } from "./dom.js";

const compact = new Intl.NumberFormat([], { notation: "compact", maximumSignificantDigits: 3 });

export function funnelCard(camera) {
  const body = h("tbody");
  const caption = h("p.quiet");
  const reasons = h(".pad", { hidden: true });
  let latest;
  let baseline; // The counts at the moment when "Count from now" was pressed.

  function countFromNow() {
    baseline = latest;
    show();
  }

  function show() {
    const frames = latest.frames - (baseline?.frames ?? 0);
    setChildren(caption, `${plural(frames, "frame")} since ${baseline ? "you pressed" : "the start"}. Faces under ${camera.min_face} px are not looked for.`);
    setChildren(body, latest.stages.map(({ name, unit, why, rejected, cpu_seconds }, number) => {
      const before = baseline?.stages[number];
      const cost = (1000 * (cpu_seconds - (before?.cpu_seconds ?? 0))) / Math.max(frames, 1);
      return (rejected > 0 || cpu_seconds !== null) && h("tr",
        h("td", name, h("small", why), name === "cascade" && bars()),
        h("td.number", compact.format(rejected - (before?.rejected ?? 0)), h("small", unit)),
        h("td.number", cpu_seconds === null ? "" : cost.toFixed(2)));
    }));
    const counts = Object.entries(latest.reasons).map(([why, count]) => [why, count - (baseline?.reasons[why] ?? 0)]).filter(([, count]) => count);
    setChildren(reasons, h("h2", "Faces seen but not named"),
      counts.sort((a, b) => b[1] - a[1]).map(([why, count]) => h("p.quiet", `${why}: ${plural(count, "view")}`))).hidden = !counts.length;
  }

  function bars() {
    const counts = latest.cascade.map((count, number) => count - (baseline?.cascade[number] ?? 0));
    const most = Math.log1p(Math.max(1, ...counts));
    return h(".bars", { role: "img", "aria-label": "Windows rejected by each boosted stage, on a log scale" }, counts.map((count, number) =>
      h("i", { title: `Stage ${number + 1}: ${plural(count, "window")}`, style: { height: `${(100 * Math.log1p(count)) / most}%` } })));
  }

  const card = h("section.card.list",
    h(".pad.stack", h(".row.spread", h("h2", "Why was a face missed?"), button("Count from now", countFromNow)), caption),
    h("table", h("thead", h("tr", h("th", "Stage"), h("th.number", "Rejected"), h("th.number", "CPU ms a frame"))), body),
    reasons);
  pollWhileShown(card, 1000, async () => {
    latest = await api("GET", path`cameras/${camera.name}/funnel`);
    if (latest.frames < baseline?.frames) baseline = undefined; // The daemon has restarted.
    show();
  });
  return card;
}
