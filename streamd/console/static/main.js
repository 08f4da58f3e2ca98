// The frame around every page: navigation, the daemon's problems, dialogs and messages.

import { render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { daemonStatus, isConnected, watchConnection } from "./lib/connection.js";
import { sentence } from "./lib/format.js";
import { html } from "./lib/html.js";
import { route } from "./lib/router.js";
import { token } from "./lib/session.js";
import { useStore } from "./lib/store.js";
import { closeAllDialogs, Dialogs } from "./ui/dialogs.js";
import { Pending, withCode } from "./ui/layout.js";
import { SignInPage } from "./ui/sign_in.js";
import { clearToasts, Toasts } from "./ui/toasts.js";
import { TimelinePage } from "./visits/timeline_page.js";
import { VisitPage } from "./visits/visit_page.js";

const OTHER_PAGES_AFTER = 1000;
const ICON = new URL("icon.svg", import.meta.url).href;

/** A section with a `label` is in the navigation. `detail` is the page for an address that also has an id. */
const SECTIONS = new Map([
  ["visits", { label: "Visits", page: "TimelinePage", detail: "VisitPage" }],
  ["cameras", { label: "Cameras", page: "CamerasPage", detail: "CameraPage" }],
  ["people", { label: "People", page: "PeoplePage", detail: "PersonPage" }],
  ["objects", { label: "Objects", page: "ObjectsPage" }],
  ["settings", { label: "Settings", page: "SettingsPage" }],
  ["setup", { page: "SetupPage" }],
  ["tracks", { page: "TracksPage" }],
]);

function App() {
  return useStore(token) ? html`<${Console} />` : html`<main><${SignInPage} /></main>`;
}

function Console() {
  const { section, id, query } = useStore(route);
  const { page, detail } = SECTIONS.get(section) ?? SECTIONS.get("visits");
  const { Page, error } = usePage((id && detail) || page);
  useLayoutEffect(() => {
    const stopWatching = watchConnection();
    return () => {
      stopWatching();
      closeAllDialogs();
      clearToasts();
    };
  }, []);
  useEffect(() => void scrollTo(0, 0), [section, id]);
  return html`
    <header>
      <${Navigation} current=${section} />
      <${ConnectionNotice} />
    </header>
    <main class="stack">
      <${Problems} />
      ${Page ? html`<${Page} key=${id} id=${id} query=${query} />` : html`<${Pending} error=${error} />`}
    </main>
    <${Toasts} />
    <${Dialogs} />
  `;
}

/** Return the page of that name once it has loaded. The other pages load when one is needed, or else a moment later. */
function usePage(name) {
  const [pages, setPages] = useState({ TimelinePage, VisitPage });
  const [error, setError] = useState(null);
  const isMissing = !pages[name];
  useLayoutEffect(() => {
    const load = () =>
      import("./other_pages.js").then(
        (loaded) => setPages({ ...pages, ...loaded }),
        () => setError(new Error("this page did not arrive whole; reload it")),
      );
    const timer = setTimeout(load, isMissing ? 0 : OTHER_PAGES_AFTER);
    return () => clearTimeout(timer);
  }, [isMissing]);
  return { Page: pages[name], error };
}

function Navigation({ current }) {
  const listed = [...SECTIONS].filter(([, { label }]) => label);
  return html`
    <nav>
      <a class="brand" href="#/"><img src=${ICON} alt="" />streamd</a>
      ${listed.map(([section, { label }]) => html`
        <a href=${`#/${section}`} aria-current=${section === current ? "page" : undefined}>${label}</a>
      `)}
    </nav>
  `;
}

function ConnectionNotice() {
  const notice = html`<p class="disconnected">Not live: streamd does not answer</p>`;
  return html`<div role="alert">${!useStore(isConnected) && notice}</div>`;
}

/** A camera's own problems are shown beside its picture, and here too on the pages that have none. */
function Problems() {
  const isOnCameras = useStore(route).section === "cameras";
  const problems = useStore(daemonStatus)?.problems.filter(({ camera }) => !(camera && isOnCameras)) ?? [];
  return html`
    <div class="problems" role="status">
      ${problems.map(({ camera, message }) => html`
        <p>${camera ? `${camera}: ${message}` : withCode(sentence(message))}</p>
      `)}
    </div>
  `;
}

render(html`<${App} />`, document.querySelector("#app"));
