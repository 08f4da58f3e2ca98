// Calls to the JSON API.

import { signOut, token } from "./session.js";
import { Store } from "./store.js";

const READ_TIMEOUT = 20_000;
const NO_ANSWER = "streamd does not answer. Check the network, and try again.";

/** This counts the changes that this page has asked for. Whatever shows data loads it again after each. */
export const changes = new Store(0);

/** A template tag that escapes each value for a URL. */
export const path = (parts, ...values) => String.raw({ raw: parts }, ...values.map(encodeURIComponent));

export const jpeg = (base64) => `data:image/jpeg;base64,${base64}`;

/** A call that failed. `status` is 0 if no answer came. `faces` holds a photo's faces if one must be chosen. */
export class ApiError extends Error {
  constructor(status, { error, faces }) {
    super(error);
    this.status = status;
    this.faces = faces;
  }

  get isTemporary() {
    return this.status === 0 || this.status >= 500;
  }
}

/** Read something, and give up after `timeout` milliseconds, unless that is null. */
export function get(address, { timeout = READ_TIMEOUT, ...options } = {}) {
  const controller = new AbortController();
  const timer = timeout && setTimeout(() => controller.abort(), timeout);
  return request(address, { signal: controller.signal, ...options }).finally(() => clearTimeout(timer));
}

/** Ask for a change. `body` is a File, a FormData, or anything that JSON can hold. */
export async function send(method, address, body) {
  try {
    const isUpload = body instanceof Blob || body instanceof FormData;
    return await request(address, { method, body: isUpload ? body : JSON.stringify(body) });
  } finally {
    changes.set(changes.value + 1);
  }
}

/** Save an answer as a file. A plain link would not do, since it carries no token. */
export async function download(address, fileName) {
  const href = URL.createObjectURL(await get(address, { timeout: null }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function request(address, { bearer = token.value, ...options }) {
  let response;
  let content;
  try {
    response = await fetch(`api/${address}`, { headers: { Authorization: `Bearer ${bearer}` }, ...options });
    const isJson = response.headers.get("Content-Type") === "application/json";
    content = await (isJson ? response.json() : response.blob());
  } catch {
    throw new ApiError(0, { error: NO_ANSWER });
  }
  if (response.ok) return content;
  if (response.status === 401 && bearer === token.value) signOut();
  if (response.status === 415) throw new ApiError(415, { error: "That file is not a photo." });
  throw new ApiError(response.status, content.error ? content : { error: describeStatus(response.status) });
}

/** Explain a failure that came without a reason, as those of a proxy do. */
function describeStatus(status) {
  if (status === 413) return "That file is larger than the proxy in front of streamd allows.";
  return status > 500 ? NO_ANSWER : `streamd failed with error ${status}. Its log may say why.`;
}
