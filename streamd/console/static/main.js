// The frame around every page: navigation, the daemon's problems, dialogs and messages.

import { render } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { CameraPage } from "./cameras/camera_page.js";
import { CamerasPage } from "./cameras/cameras_page.js";
import { daemonStatus, isConnected, watchConnection } from "./lib/connection.js";
import { sentence } from "./lib/format.js";
import { html } from "./lib/html.js";
import { route } from "./lib/router.js";
import { token } from "./lib/session.js";
import { useStore } from "./lib/store.js";
import { ObjectsPage } from "./objects/objects_page.js";
import { PeoplePage } from "./people/people_page.js";
import { PersonPage } from "./people/person_page.js";
import { SettingsPage } from "./settings/settings_page.js";
import { SetupPage } from "./settings/setup_page.js";
import { closeAllDialogs, Dialogs } from "./ui/dialogs.js";
import { withCode } from "./ui/layout.js";
import { SignInPage } from "./ui/sign_in.js";
import { clearToasts, Toasts } from "./ui/toasts.js";
import { TimelinePage } from "./visits/timeline_page.js";
import { TracksPage } from "./visits/tracks_page.js";
import { VisitPage } from "./visits/visit_page.js";

/** A section with a `label` is in the navigation. `Detail` is the page for an address that also has an id. */
const SECTIONS = new Map([
  ["visits", { label: "Visits", Page: TimelinePage, Detail: VisitPage }],
  ["cameras", { label: "Cameras", Page: CamerasPage, Detail: CameraPage }],
  ["people", { label: "People", Page: PeoplePage, Detail: PersonPage }],
  ["objects", { label: "Objects", Page: ObjectsPage }],
  ["settings", { label: "Settings", Page: SettingsPage }],
  ["setup", { Page: SetupPage }],
  ["tracks", { Page: TracksPage }],
]);

function App() {
  return useStore(token) ? html`<${Console} />` : html`<main><${SignInPage} /></main>`;
}

function Console() {
  const { section, id, query } = useStore(route);
  const { Page, Detail } = SECTIONS.get(section) ?? SECTIONS.get("visits");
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
      <${id && Detail ? Detail : Page} key=${id} id=${id} query=${query} />
    </main>
    <${Toasts} />
    <${Dialogs} />
  `;
}

function Navigation({ current }) {
  const listed = [...SECTIONS].filter(([, { label }]) => label);
  return html`
    <nav>
      <a class="brand" href="#/"><img src="static/icon.svg" alt="" />streamd</a>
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
