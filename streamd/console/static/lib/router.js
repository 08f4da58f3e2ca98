// The part of the address after "#/" names the page, as in "#/visits/ID" or "#/?camera=door".

import { takeTokenFromLink } from "./session.js";
import { Store } from "./store.js";

export const route = new Store(readAddress());

addEventListener("hashchange", () => route.set(readAddress()));

/** Go to a page. With `replace`, Back skips the present one. */
export function navigate(address, { replace = false } = {}) {
  if (replace) location.replace(address);
  else location.assign(address);
}

function readAddress() {
  takeTokenFromLink();
  const [place, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [section, id] = place.split("/").map(decoded);
  return { section: section || "visits", id, query: new URLSearchParams(query) };
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // Someone typed a bare "%".
  }
}
