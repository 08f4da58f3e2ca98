// The dialog that adds a camera, or changes one.

import { useRef, useState } from "preact/hooks";
import { jpeg, path, send } from "../lib/api.js";
import { html } from "../lib/html.js";
import {
  asOptions,
  Checkbox,
  Field,
  LoginFields,
  NAME,
  numberOrNull,
  readLogin,
  Select,
  VERBATIM,
} from "../ui/fields.js";
import { FormDialog } from "../ui/form_dialog.js";

const NEW_CAMERA = { transport: "tcp", rotate: 0, aspect: null, tls_verify: true, bodies: true };
const ROTATIONS = [
  [0, "None"],
  [90, "90°"],
  [180, "180°"],
  [270, "270°"],
];
const TRANSPORTS = [
  ["tcp", "TCP"],
  ["udp", "UDP"],
];

/** Without `camera`, it adds one. `focus` names the field to start in. It closes with the camera's name. */
export function CameraDialog({ camera, focus, close }) {
  const [trial, setTrial] = useState(null);
  const substream = useRef(null);
  const settings = camera?.settings ?? NEW_CAMERA;
  const address = camera && path`cameras/${camera.name}`;

  async function test(values) {
    setTrial(null);
    setTrial(await send("POST", camera ? `${address}/probe` : "probe", readForm(values)));
  }

  function setSubstream(value) {
    substream.current.value = value;
    substream.current.focus();
  }

  async function submit(values) {
    const form = readForm(values);
    await (camera ? send("PATCH", address, { ...form, version: camera.version }) : send("POST", "cameras", form));
    return form.name;
  }

  return html`
    <${FormDialog} title=${camera ? `Edit ${camera.name}` : "Add a camera"} action=${camera ? "Save" : "Add"}
      submit=${submit} extras=${[{ label: "Test", run: test }]} close=${close}>
      <${Field} label="Name" name="name" initial=${camera?.name} placeholder="Front door" ...${NAME} />
      <${Field} label="Address" name="source" initial=${settings.source} required autofocus=${focus === "source"}
        placeholder="rtsp://192.168.1.20/stream" hint="The camera's manual or its own settings page gives it."
        ...${VERBATIM} />
      <${LoginFields} username=${settings.username} hasPassword=${settings.has_password} />
      <${Field} label="Substream" name="substream" initial=${settings.substream} ref=${substream} placeholder="None"
        hint="The address of the camera's small stream. It saves CPU while nobody is there." ...${VERBATIM} />
      <details open=${Boolean(camera)}>
        <summary>Picture and rates</summary>
        <${PictureFields} settings=${settings} focus=${focus} />
      </details>
      ${trial && html`<${Trial} ...${trial} setSubstream=${setSubstream} />`}
    <//>
  `;
}

function PictureFields({ settings, focus }) {
  const aspects = asOptions([...new Set(["16:9", "4:3", settings.aspect ?? "4:3"])]);
  const numberField = (label, name, limits) => html`
    <${Field} label=${label} name=${name} type="number" initial=${settings[name]} placeholder="Default"
      autofocus=${focus === name} ...${limits} />
  `;
  return html`
    <div class="stack">
      <div class="columns">
        <${Select} label="Rotation" name="rotate" options=${ROTATIONS} initial=${settings.rotate} />
        <${Select} label="Aspect" name="aspect" options=${[["", "As sent"], ...aspects]}
          initial=${settings.aspect ?? ""} />
        ${numberField("Smallest face, px", "min_face", { min: 12, max: 4096 })}
        <${Select} label="Transport" name="transport" options=${TRANSPORTS} initial=${settings.transport} />
        ${numberField("Frames a second", "max_fps", { min: 0, max: 1000, step: "any" })}
        ${numberField("Scans a second", "search_fps", { min: 1, max: 1000, step: "any" })}
      </div>
      <div>
        <${Checkbox} label="Look for people who show no face" name="bodies" initial=${settings.bodies} />
        <${Checkbox} label="Check the camera's certificate" name="tls_verify" initial=${settings.tls_verify} />
      </div>
    </div>
  `;
}

function Trial({ probe, picture, setSubstream }) {
  const { codec, width, height, rate, cores, suggested_aspect, suggested_substream } = probe;
  const cost = Math.max(1, Math.round(100 * cores));
  const reveal = (event) => event.target.parentElement.scrollIntoView({ block: "end" });
  return html`
    <div class="stack trial" role="status">
      <img src=${jpeg(picture)} alt="What the camera sees" onLoad=${reveal} />
      <p class="quiet">${codec}, ${width}×${height}, ${rate} fps; ${cost}% of a core to decode</p>
      ${suggested_aspect && html`
        <p>This picture seems squeezed, and faces would be missed. If so, set Aspect to ${suggested_aspect}.</p>
      `}
      ${suggested_substream && html`
        <p>Its substream is probably at ${suggested_substream}</p>
        <button type="button" onClick=${() => setSubstream(suggested_substream)}>Use that substream</button>
      `}
    </div>
  `;
}

function readForm(values) {
  return {
    name: values.get("name").trim(),
    source: values.get("source").trim(),
    substream: values.get("substream").trim() || null,
    ...readLogin(values),
    transport: values.get("transport"),
    rotate: Number(values.get("rotate")),
    aspect: values.get("aspect") || null,
    tls_verify: values.has("tls_verify"),
    bodies: values.has("bodies"),
    min_face: numberOrNull(values.get("min_face")),
    max_fps: numberOrNull(values.get("max_fps")),
    search_fps: numberOrNull(values.get("search_fps")),
  };
}
