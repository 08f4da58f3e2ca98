// The timeline's filters. They live in the page's address, so a filtered list can be bookmarked.

import { useEffect, useRef } from "preact/hooks";
import { daemonStatus } from "../lib/connection.js";
import { html } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { useStore } from "../lib/store.js";
import { useEveryone } from "../people/enrolled.js";
import { asOptions, Field, Select } from "../ui/fields.js";

const STATUSES = [
  ["known", "Known"],
  ["unknown", "Strangers"],
  ["unclear", "Not recognised"],
  ["dismissed", "Dismissed"],
];

/** Turn the page's filters into the API's. A day is one of the browser's time zone. */
export function apiQuery(filters) {
  const query = new URLSearchParams();
  for (const key of ["person", "camera", "status"]) {
    if (filters.get(key)) query.set(key, filters.get(key));
  }
  if (query.get("status") === "dismissed") {
    query.delete("status");
    query.set("dismissed", true);
  }
  const midnight = new Date(`${filters.get("day")}T00:00`);
  if (!Number.isNaN(midnight.getTime())) {
    query.set("since", midnight / 1000);
    query.set("until", midnight.setDate(midnight.getDate() + 1) / 1000);
  }
  return query;
}

export function Filters({ filters }) {
  const people = useEveryone(10_000);
  const cameras = Object.keys(useStore(daemonStatus)?.cameras ?? {});

  function change({ target: { name, value } }) {
    const changed = new URLSearchParams(filters);
    if (value) changed.set(name, value);
    else changed.delete(name);
    navigate(`#/visits?${changed}`, { replace: true });
  }

  function select(label, name, all, options) {
    const value = filters.get(name) ?? "";
    const unlisted = value && !options.some(([listed]) => listed === value) ? [[value, value]] : [];
    const choices = [["", all], ...options, ...unlisted];
    return html`<${Select} label=${label} name=${name} options=${choices} value=${value} onChange=${change} />`;
  }

  return html`
    <div class="filters" role="search">
      ${select(
        "Person",
        "person",
        "Anyone",
        people.map(({ id, label }) => [id, label]),
      )}
      ${select("Camera", "camera", "All cameras", asOptions(cameras))}
      ${select("Status", "status", "Any status", STATUSES)}
      <${DayField} day=${filters.get("day") ?? ""} onChange=${change} />
    </div>
  `;
}

/** Its value is set only when the address changes, so that a refresh of the page leaves a half-typed date alone. */
function DayField({ day, onChange }) {
  const input = useRef(null);
  useEffect(() => {
    if (input.current.value !== day) input.current.value = day;
  }, [day]);
  return html`<${Field} label="Day" name="day" type="date" ref=${input} onChange=${onChange} />`;
}
