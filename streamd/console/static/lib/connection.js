// Watches whether the daemon answers. A loss shows after at most STATUS_EVERY + STATUS_TIMEOUT.

import { get } from "./api.js";
import { poll } from "./polling.js";
import { Store } from "./store.js";

const STATUS_EVERY = 1000;
const STATUS_TIMEOUT = 3000;

export const isConnected = new Store(true);
/** The daemon's status. It is null while the daemon does not answer, so that nothing old passes for live. */
export const daemonStatus = new Store(null);

/** Keep both stores current, until the returned function is called. */
export function watchConnection() {
  return poll(async (isCurrent) => {
    const status = await get("status", { timeout: STATUS_TIMEOUT, priority: "high" }).catch(() => null);
    if (isCurrent()) {
      daemonStatus.set(status);
      isConnected.set(status !== null);
    }
    return STATUS_EVERY;
  });
}
