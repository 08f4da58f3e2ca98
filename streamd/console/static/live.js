// A camera's live picture, with the faces and objects in it. The next frame is asked for only when the last has come.

import { api, jpeg, path } from "./api.js";
import { h, pollWhileShown, setChildren, svg } from "./dom.js";
import { trackDialog } from "./track.js";

const FRAME_EVERY = 150;
const percent = (fraction) => `${100 * fraction}%`;
const overlay = () => svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
const polygon = (kind, corners) => svg("polygon", { class: kind, points: corners.join(" ") });
const tag = (text, [x, y], classes = "") => h(`span.tag${classes}`, { style: { left: percent(x), top: percent(y) } }, text);

export function liveView(camera) {
  const image = h("img", { alt: `Live picture of ${camera.name}` });
  const shapes = overlay();
  const objectOutlines = overlay();
  const draft = overlay();
  const tags = h("div");
  const objectTags = h("div");
  const faces = h("div");
  const notice = h("p", { hidden: true });
  const view = h(".view", image, shapes, objectOutlines, draft, tags, objectTags, faces, notice);
  const boxes = new Map();

  setChildren(shapes, ["zone", "mask"].map((kind) => Object.values(camera[`${kind}s`]).map((corners) => polygon(kind, corners))));
  setChildren(tags, Object.entries(camera.zones).map(([name, corners]) => tag(name, corners[0])));

  // A track keeps its button, so that a press is not lost between two frames.
  function showFaces(seen, { width, height }) {
    for (const [track, box] of boxes) {
      if (seen.some((face) => face.track === track)) continue;
      boxes.delete(track);
      box.remove();
    }
    for (const face of seen) {
      if (!boxes.has(face.track)) {
        const box = h("button.box", { onclick: () => trackDialog(box.face) }, h("span"));
        boxes.set(face.track, faces.appendChild(box));
      }
      const box = Object.assign(boxes.get(face.track), { face });
      const [x, y, boxWidth, boxHeight] = face.box;
      Object.assign(box.style, {
        left: percent(x / width),
        top: percent(y / height),
        width: percent(boxWidth / width),
        height: percent(boxHeight / height),
      });
      box.classList.toggle("named", face.name !== null);
      box.firstChild.textContent = face.name ?? (boxWidth / width > 0.08 ? "Who is this?" : "?");
    }
  }

  pollWhileShown(view, FRAME_EVERY, async () => {
    const { top, bottom } = view.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return;
    const width = view.clientWidth * devicePixelRatio > 700 ? 960 : 640; // With only two sizes, viewers share frames.
    try {
      const { picture, detections } = await api("GET", path`cameras/${camera.name}/live?width=${width}`);
      const { frame, objects } = detections;
      const outlines = objects.map(({ corners }) => corners.map(([x, y]) => [x / frame.width, y / frame.height]));
      image.src = jpeg(picture);
      showFaces(detections.faces, frame);
      setChildren(objectOutlines, outlines.map((corners) => polygon("object", corners)));
      setChildren(objectTags, objects.map(({ name }, number) => tag(name, outlines[number][0], ".object")));
      notice.hidden = true;
    } catch (error) {
      showFaces([], {});
      setChildren(notice, error.message).hidden = false;
      throw error;
    }
  });

  view.showDraft = (corners) =>
    setChildren(draft, polygon("draft", corners), corners.map(([x, y]) => svg("line", { class: "draft", x1: x, y1: y, x2: x, y2: y })));
  return view;
}

export function cameraState(name, status) {
  const line = h("p.quiet.dot", { "data-status": true, onstatus: ({ detail }) => update(detail) });
  function update({ cameras, problems }) {
    const state = Object.hasOwn(cameras, name) ? cameras[name] : { cause: "it was removed" };
    const faults = problems.filter((problem) => problem.camera === name).map((problem) => problem.message);
    const rates = () => `${state.captured_rate.toFixed(0)} fps, ${state.analysed_rate.toFixed(0)} analysed`;
    line.classList.toggle("on", Boolean(state.online) && !faults.length);
    setChildren(line, state.online ? [rates(), ...faults].join("; ") : state.cause ? `Offline: ${state.cause}` : "Connecting…");
  }
  update(status);
  return line;
}
