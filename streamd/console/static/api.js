// Calls to the JSON API, and signing in. The token is sent in a header and never in a cookie, so no other page can use it.

import { field, h, openDialog, setChildren, withCode } from "./dom.js";

let signingIn;

/** Keep the token of a sign-in link, and take it out of the address bar and the tab's history. */
export function takeTokenFromLink() {
  const link = location.hash.match(/^#token=(.*)$/);
  if (!link) return;
  localStorage.setItem("token", link[1]);
  history.replaceState(null, "", location.pathname);
  document.querySelector('dialog[aria-label="Sign in"]')?.close();
}

/** A template tag that escapes each value for a URL. */
export const path = (parts, ...values) => String.raw({ raw: parts }, ...values.map(encodeURIComponent));
export const jpeg = (base64) => `data:image/jpeg;base64,${base64}`;

/** Call the API. `body` is a File or anything that JSON can hold. A failure throws an error with the answer's fields. */
export async function api(method, address, body) {
  const token = localStorage.getItem("token");
  const response = await fetch(`api/${address}`, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(new Error("streamd does not answer")));
  if (response.status === 401) {
    if (localStorage.getItem("token") === token) {
      signingIn ??= signIn(token).finally(() => (signingIn = undefined)); // Calls that fail together share one dialog.
      await signingIn;
    }
    return api(method, address, body);
  }
  const isJson = response.headers.get("Content-Type") === "application/json";
  if (response.ok) return isJson ? response.json() : response.blob();
  const failure = isJson ? await response.json() : { error: response.statusText };
  throw Object.assign(new Error(failure.error), failure, { status: response.status });
}

function signIn(refused) {
  return openDialog("Sign in", [
    h("p.quiet", refused && "That token was refused. ", "On the host, ", h("code", "streamd keys token"), " prints the token, and ",
      h("code", "streamd status"), " a link that signs in."),
    field("Token", "token", { type: "password", required: true, pattern: "\\s*[\\w\\-]+\\s*", autocomplete: "current-password" }),
  ], "Sign in", ({ token }) => localStorage.setItem("token", token.trim()));
}

/** Make a card with the daemon's suggestion, such as fetching SFace. It stays hidden if there is none. */
export function adviceCard() {
  const card = h("p.card.pad.quiet", { role: "note", hidden: true });
  api("GET", "../advice").then((advice) => (setChildren(card, withCode(advice ?? "")).hidden = !advice), () => {});
  return card;
}

const lazyLoader = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!target.isConnected || isIntersecting) lazyLoader.unobserve(target);
    if (!isIntersecting) continue;
    target.onload = () => URL.revokeObjectURL(target.src);
    api("GET", target.dataset.address).then((blob) => (target.src = URL.createObjectURL(blob)), () => {});
  }
});

/** Make an image that is fetched, with the token, once it scrolls into view. */
export function lazyImage(address, classes) {
  const image = h(`img${classes}`, { "data-address": address, alt: "" });
  requestAnimationFrame(() => lazyLoader.observe(image));
  return image;
}
