// A camera's live picture, with its shapes and whatever is in view.

import { useEffect, useRef, useState } from "preact/hooks";
import { get, jpeg, path } from "../lib/api.js";
import { daemonStatus, isConnected } from "../lib/connection.js";
import { sentence } from "../lib/format.js";
import { html } from "../lib/html.js";
import { poll } from "../lib/polling.js";
import { useStore } from "../lib/store.js";
import { Detections, Shapes } from "./overlays.js";

const FRAME_EVERY = 150;
const RETRY_AFTER = 1000;
const STALE_AFTER = 3500;

/** With `children`, those are laid over the picture in place of the detections. `hiddenShape` is not drawn. */
export function LiveView({ camera, hiddenShape, children }) {
  const view = useRef(null);
  const { live, notice } = useLiveFrames(camera.name, view);
  const ratio = live ? live.detections.frame.width / live.detections.frame.height : 16 / 9;
  return html`
    <div class="stage">
      <div ref=${view} class="view" style=${{ "--ratio": ratio }}>
        ${live && html`<img src=${jpeg(live.picture)} alt=${`The picture of ${camera.name}`} draggable=${false} />`}
        <${Shapes} camera=${camera} hidden=${hiddenShape} />
        ${notice && html`<p class="notice">${notice}</p>`}
        ${children ?? (live && !notice && html`<${Detections} detections=${live.detections} />`)}
      </div>
    </div>
  `;
}

/** Return the newest frame, and a notice unless it is live. The next is asked for only when the last has come. */
function useLiveFrames(name, view) {
  const [state, setState] = useState({ notice: "Connecting…" });
  const connected = useStore(isConnected);
  useEffect(() => {
    const showNotice = (notice) => setState(({ live }) => ({ live, notice }));
    if (!connected) return void showNotice("Not live");
    let staleTimer;
    const stop = poll(async (isCurrent) => {
      if (!isInSight(view.current)) return FRAME_EVERY;
      // With only two sizes, viewers share frames.
      const width = view.current.clientWidth * devicePixelRatio > 700 ? 960 : 640;
      try {
        const live = await get(path`cameras/${name}/live?width=${width}`);
        if (!isCurrent()) return undefined;
        setState({ live });
        clearTimeout(staleTimer);
        staleTimer = setTimeout(showNotice, STALE_AFTER, "Not live");
        return FRAME_EVERY;
      } catch {
        if (isCurrent()) showNotice("Not live");
        return RETRY_AFTER;
      }
    });
    return () => {
      stop();
      clearTimeout(staleTimer);
    };
  }, [name, connected]);
  return state;
}

function isInSight(element) {
  const box = element?.getBoundingClientRect();
  return box && box.bottom > 0 && box.top < innerHeight;
}

/** A line on whether a camera works. Its dot is green only while the daemon says so. */
export function CameraState({ name }) {
  const status = useStore(daemonStatus);
  const state = status && Object.hasOwn(status.cameras, name) ? status.cameras[name] : null;
  if (!state) return html`<p class="quiet dot">No news from streamd</p>`;
  if (!state.online)
    return html`<p class="quiet dot off">${state.cause ? `Offline: ${state.cause}` : "Connecting…"}</p>`;
  const faults = status.problems.filter((problem) => problem.camera === name).map(({ message }) => sentence(message));
  if (faults.length) return html`<p class="quiet dot off">${faults.join(" ")}</p>`;
  const rates = `${state.captured_rate.toFixed(0)} fps, ${state.analysed_rate.toFixed(0)} analysed`;
  return html`<p class="quiet dot on">Live · ${rates}</p>`;
}
