// The home page: who is here now, and the visits, newest first.

import { useEffect, useState } from "preact/hooks";
import { download, get } from "../lib/api.js";
import { isConnected } from "../lib/connection.js";
import { formatClock, formatDay, isoToday } from "../lib/format.js";
import { html } from "../lib/html.js";
import { useLoaded } from "../lib/loading.js";
import { useStore } from "../lib/store.js";
import { SetupReminder } from "../settings/setup_reminder.js";
import { openDialog } from "../ui/dialogs.js";
import { ActionButton, Empty, Heading, Pending } from "../ui/layout.js";
import { apiQuery, Filters } from "./filters.js";
import { SearchDialog } from "./search_dialog.js";
import { VisitActions } from "./visit_actions.js";
import { titleOf, visitAddress, VisitPicture, VisitRow } from "./visit_row.js";

const PAGE_SIZE = 50;
const MOST_PER_REQUEST = 1000;
const REFRESH_EVERY = 2000;

/** Load the newest `count` visits. All are loaded anew each time, so that older ones stay live too. */
async function loadVisits(query, count) {
  const visits = [];
  for (;;) {
    const paging = new URLSearchParams({ limit: Math.min(count - visits.length, MOST_PER_REQUEST) });
    if (visits.length) paging.set("before", visits.at(-1).visit);
    const page = await get(`visits?${paging}&${query}`);
    visits.push(...page.visits);
    if (!page.more || visits.length >= count) return { ...page, visits };
  }
}

export function TimelinePage({ query: filters }) {
  const query = apiQuery(filters).toString();
  const [count, setCount] = useState(PAGE_SIZE);
  useEffect(() => setCount(PAGE_SIZE), [query]);
  const { data, error } = useLoaded(() => loadVisits(query, count), `${count} ${query}`, REFRESH_EVERY);
  const connected = useStore(isConnected);
  return html`
    <${SetupReminder} />
    <${Heading} title="Visits">
      <button onClick=${() => openDialog(SearchDialog)}>Find by photo</button>
      <${ActionButton} run=${() => download(`visits.csv?${query}`, `visits-${isoToday()}.csv`)}>Save as CSV<//>
    <//>
    ${data && error && connected && html`<${Pending} error=${error} />`}
    ${data && html`<${HereNow} visits=${connected && !error ? data.here : null} />`}
    <${Filters} filters=${filters} />
    ${data ? html`<${Timeline} ...${data} isFiltered=${query !== ""} />` : html`<${Pending} error=${error} />`}
    ${data?.more && html`<button onClick=${() => setCount(count + PAGE_SIZE)}>Show older</button>`}
    ${data?.snapshots === false && html`
      <p class="quiet small">Pictures last an hour at most. <a href="#/settings">Settings</a> can keep them longer.</p>
    `}
    <p class="quiet small">For each face and object on its own, see <a href="#/tracks">tracks</a>.</p>
  `;
}

/** `visits` is null while there is no telling. */
function HereNow({ visits }) {
  return html`
    <section class="card pad row here" aria-label="Here now">
      <h2>Here now</h2>
      ${!visits?.length && html`<p class="quiet">${visits ? "Nobody" : "Not known at the moment"}</p>`}
      ${visits?.map((visit) => html`
        <a key=${visit.visit} class="chip" href=${visitAddress(visit)}>
          ${visit.has_face && html`<${VisitPicture} visit=${visit} kind="face" shape="avatar" />`}
          <div>
            <strong>${titleOf(visit)}</strong>
            <p class=${visit.in_view ? "quiet small dot on" : "quiet small dot"}>
              ${visit.in_view ? "In view" : `Last seen at ${formatClock(visit.last_seen)}`}
            </p>
          </div>
        </a>
      `)}
    </section>
  `;
}

function Timeline({ visits, journal, isFiltered }) {
  if (!journal) {
    return html`<${Empty} title="Visits are not kept"><p><a href="#/settings">Settings</a> can change that.</p><//>`;
  }
  if (!visits.length && isFiltered) {
    return html`<${Empty} title="No visit matches"><a href="#/visits">Show all visits</a><//>`;
  }
  if (!visits.length) {
    return html`<${Empty} title="No visits yet"><p class="quiet">Walk past a camera, and you will appear here.</p><//>`;
  }
  const days = new Map();
  for (const visit of visits) {
    const day = formatDay(visit.started);
    if (!days.has(day)) days.set(day, []);
    days.get(day).push(visit);
  }
  return [...days].map(([day, ofDay]) => html`
    <section key=${day} class="stack tight">
      <h2 class="quiet">${day}</h2>
      <ul class="card list">
        ${ofDay.map((visit) => html`
          <${VisitRow} key=${visit.visit} visit=${visit}><${VisitActions} visit=${visit} /><//>
        `)}
      </ul>
    </section>
  `);
}
