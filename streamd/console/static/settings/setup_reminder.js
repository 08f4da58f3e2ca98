// Leads from the home page to the first steps.

import { useEffect } from "preact/hooks";
import { send } from "../lib/api.js";
import { daemonStatus } from "../lib/connection.js";
import { html } from "../lib/html.js";
import { useApi } from "../lib/loading.js";
import { navigate } from "../lib/router.js";
import { useStore } from "../lib/store.js";
import { ActionButton } from "../ui/layout.js";

export const markDone = () => send("PATCH", "settings", { setup_done: true });

/** It opens the steps on a first run, and later links to them until they are finished. */
export function SetupReminder() {
  const { data: settings } = useApi("settings");
  const status = useStore(daemonStatus);
  const isUnfinished = settings?.setup_done === false;
  const isFirstRun = isUnfinished && status?.people === 0 && Object.keys(status.cameras).length === 0;
  useEffect(() => {
    if (isFirstRun && !location.hash.slice(2)) navigate("#/setup", { replace: true });
  }, [isFirstRun]);
  if (!isUnfinished) return null;
  return html`
    <div class="card pad row">
      <p class="grow">A few steps lead to a message on your phone when someone comes.</p>
      <a class="button primary" href="#/setup">Set up</a>
      <${ActionButton} run=${markDone}>Hide<//>
    </div>
  `;
}
