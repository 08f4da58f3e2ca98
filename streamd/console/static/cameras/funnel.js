// The table of what each stage of a camera's funnel rejected, and what it cost.

import { useState } from "preact/hooks";
import { path } from "../lib/api.js";
import { plural, sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { Pending } from "../ui/layout.js";

const compact = new Intl.NumberFormat([], { notation: "compact", maximumSignificantDigits: 3 });

export function Funnel({ name }) {
  const { data: totals, error } = useApi(path`cameras/${name}/funnel`, 1000);
  const [baseline, setBaseline] = useState(null);
  if (!totals) return html`<${Pending} error=${error} />`;
  const hasBaseline = baseline && baseline.frames <= totals.frames; // A restart of the daemon resets the counts.
  const { frames, stages, cascade, reasons } = hasBaseline ? difference(totals, baseline) : totals;
  const used = stages.filter((stage) => stage.rejected > 0 || stage.cpu_seconds !== null);
  return html`
    <div class="stack">
      <div class="row">
        <p class="quiet grow">${plural(frames, "frame")} since ${hasBaseline ? "you pressed" : "the start"}</p>
        <button onClick=${() => setBaseline(totals)}>Count from now</button>
      </div>
      <table>
        <thead>
          <tr><th>Stage</th><th class="number">Rejected</th><th class="number">CPU ms a frame</th></tr>
        </thead>
        <tbody>
          ${used.map((stage) => html`<${Stage} ...${stage} frames=${frames} cascade=${cascade} />`)}
        </tbody>
      </table>
      <${Reasons} reasons=${reasons} />
    </div>
  `;
}

function Stage({ name, why, rejected, unit, cpu_seconds, frames, cascade }) {
  return html`
    <tr>
      <td>${name}<small>${why}</small>${name === "cascade" && html`<${Bars} counts=${cascade} />`}</td>
      <td class="number">${compact.format(rejected)}<small>${unit}</small></td>
      <td class="number">${cpu_seconds !== null && ((1000 * cpu_seconds) / (frames || 1)).toFixed(2)}</td>
    </tr>
  `;
}

function Reasons({ reasons }) {
  const counts = Object.entries(reasons).filter(([, count]) => count > 0);
  if (!counts.length) return null;
  counts.sort(([, one], [, other]) => other - one);
  return html`
    <div>
      <h3>Faces seen but not named</h3>
      ${counts.map(([reason, count]) => html`<p class="quiet">${sentence(`${reason}: ${plural(count, "view")}`)}</p>`)}
    </div>
  `;
}

function Bars({ counts }) {
  const most = Math.log1p(Math.max(1, ...counts));
  return html`
    <div class="bars" role="img" aria-label="Windows rejected by each boosted stage, on a log scale">
      ${counts.map((count, index) => html`
        <i title=${`Stage ${index + 1}: ${plural(count, "window")}`}
          style=${{ height: `${(100 * Math.log1p(count)) / most}%` }} />
      `)}
    </div>
  `;
}

/** Return what has been counted since `before`. */
function difference(now, before) {
  const stages = now.stages.map((stage, index) => ({
    ...stage,
    rejected: stage.rejected - before.stages[index].rejected,
    cpu_seconds: stage.cpu_seconds && stage.cpu_seconds - before.stages[index].cpu_seconds,
  }));
  const reasons = Object.entries(now.reasons).map(([reason, count]) => [reason, count - (before.reasons[reason] ?? 0)]);
  return {
    frames: now.frames - before.frames,
    stages,
    cascade: now.cascade.map((count, index) => count - (before.cascade[index] ?? 0)),
    reasons: Object.fromEntries(reasons),
  };
}
