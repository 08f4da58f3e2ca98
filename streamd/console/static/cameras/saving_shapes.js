// Saves one shape at a time, on top of the camera's newest shapes, so that what was drawn elsewhere stays.

import { get, path, send } from "../lib/api.js";

/** Put `changed`, a `{ name, corners }`, in the place of `original`. With null, delete it. */
export async function saveShape(cameraName, original, changed) {
  const camera = (await get("cameras")).find(({ name }) => name === cameraName);
  if (!camera) throw new Error(`there is no longer a camera called ${cameraName}`);
  const key = `${original.kind}s`;
  const shapes = new Map(Object.entries(camera.drawn[key]));
  if (String(shapes.get(original.name)) !== String(original.corners)) {
    throw new Error(`${original.name} was changed elsewhere after you opened it, so nothing was saved; open it again`);
  }
  shapes.delete(original.name);
  if (changed && shapes.has(changed.name))
    throw new Error(`there is a ${original.kind} called ${changed.name} already`);
  if (changed) shapes.set(changed.name, changed.corners);
  const drawing = { ...camera.drawn, [key]: Object.fromEntries(shapes) };
  return send("PUT", path`cameras/${cameraName}/drawing?version=${camera.drawing_version}`, drawing);
}
