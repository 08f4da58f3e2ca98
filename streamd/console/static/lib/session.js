// Signing in and out. The token is sent in a header and never in a cookie, so no other page can use it.

import { Store } from "./store.js";

export const token = new Store(localStorage.getItem("token"));

export function signIn(value) {
  localStorage.setItem("token", value);
  token.set(value);
}

export function signOut() {
  localStorage.removeItem("token");
  token.set(null);
}

/** Keep the token of a sign-in link, and take it out of the address bar and the tab's history. */
export function takeTokenFromLink() {
  const link = location.hash.match(/^#token=(.*)$/);
  if (!link) return;
  history.replaceState(null, "", location.pathname);
  signIn(link[1]);
}

// Signing in or out in one tab counts for all.
addEventListener("storage", () => token.set(localStorage.getItem("token")));
