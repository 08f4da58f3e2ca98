// A picture from the API. It is fetched with the token, once it scrolls into view.

import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../lib/api.js";
import { html } from "../lib/html.js";
import { poll } from "../lib/polling.js";

const RETRY_AFTER = 3000;
const MISSING = "No picture was kept";
const FAILED = "The picture could not be loaded";

/** With no `address`, no picture was kept. A new `revision` fetches it again. `shape` is a class of pages.css. */
export function Picture({ address, revision, shape, alt = "" }) {
  const frame = useRef(null);
  const isNear = useHasBeenNear(frame);
  const [{ source, notice }, setState] = useState({});

  useEffect(() => {
    if (!address || !isNear) return undefined;
    return poll(async (isCurrent) => {
      try {
        const blob = await get(address, { priority: "low" });
        if (isCurrent()) setState({ source: URL.createObjectURL(blob) });
        return undefined;
      } catch (error) {
        if (isCurrent()) setState({ notice: error.status === 404 ? MISSING : FAILED });
        return error.isTemporary ? RETRY_AFTER : undefined;
      }
    });
  }, [address, revision, isNear]);

  useEffect(() => () => URL.revokeObjectURL(source), [source]);

  const text = address ? notice : MISSING;
  return html`
    <div ref=${frame} class=${`picture ${shape}`} title=${text}>
      ${text ? html`<span>${text}</span>` : source && html`<img src=${source} alt=${alt} />`}
    </div>
  `;
}

function useHasBeenNear(element) {
  const [hasBeenNear, setHasBeenNear] = useState(false);
  useEffect(() => {
    const onChange = (entries) => entries.some((entry) => entry.isIntersecting) && setHasBeenNear(true);
    const observer = new IntersectionObserver(onChange, { rootMargin: "300px" });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return hasBeenNear;
}
