// The page that shows every camera, and the dialog that adds one.

import { adviceCard, api, jpeg, path } from "./api.js";
import { button, emptyState, field, h, heading, openDialog, selectField, setChildren } from "./dom.js";
import { cameraState, liveView } from "./live.js";

export async function camerasPage(refresh) {
  const [cameras, status] = await Promise.all([api("GET", "cameras"), api("GET", "status")]);
  const add = button("Add a camera", async () => (await addCamera()) && refresh(), ".primary");
  const shownNames = JSON.stringify(Object.keys(status.cameras));
  const hint = h("p.card.pad", { hidden: status.people > 0 },
    "Nobody is enrolled yet. Choose a face in the picture to name it, or ", h("a", { href: "#people" }, "upload a photo"), ".");
  const onstatus = ({ detail }) => {
    hint.hidden = detail.people > 0;
    if (JSON.stringify(Object.keys(detail.cameras)) !== shownNames) refresh();
  };
  const page = h(".stack", { "data-status": true, onstatus });
  if (!cameras.length) {
    return setChildren(page, emptyState("No camera yet", h("p.quiet", "You need its RTSP address, which its manual or its own settings page gives."), add), adviceCard());
  }
  return setChildren(page,
    heading("Cameras", add),
    hint,
    h(".cameras", cameras.map((camera) =>
      h("section.card", liveView(camera),
        h(".pad.row.spread",
          h(".grow", h("h2", camera.name), cameraState(camera.name, status)),
          h("a", { href: path`#cameras/${camera.name}` }, "Zones and funnel"))))),
    adviceCard());
}

function addCamera() {
  const testResult = h(".stack", { hidden: true });
  const settings = ({ name, source, username, password, transport, rotate, aspect, certificate }) => ({
    name: name.trim() || undefined,
    source: source.trim(),
    username: username || null,
    password: password || null,
    transport,
    rotate: Number(rotate),
    aspect: aspect || null,
    tls_verify: certificate === "check",
  });
  const test = async (values) => {
    setChildren(testResult, h("p.quiet", "Connecting…")).hidden = false;
    const { probe, picture } = await api("POST", "probe", settings(values)).finally(() => (testResult.hidden = true));
    const cost = `${Math.max(1, Math.round(100 * probe.cores))}% of a core to decode`;
    setChildren(testResult, h("img.shot", { src: jpeg(picture), alt: "What the camera sees" }),
      h("p.quiet", `${probe.codec}, ${probe.width}×${probe.height}, ${probe.rate} fps; ${cost}`),
      probe.suggested_aspect && h("p", `This picture seems squeezed, and faces would be missed. If so, set Shape to ${probe.suggested_aspect}.`)).hidden = false;
    const dialog = testResult.closest("dialog");
    testResult.firstChild.decode().then(() => dialog.scrollTo(0, dialog.scrollHeight)); // The picture may push the buttons out of view.
  };
  return openDialog("Add a camera", [
    field("Name", "name", { required: true, maxlength: 200, placeholder: "Front door" }),
    field("Address", "source", { required: true, placeholder: "rtsp://camera.example/stream", autocapitalize: "off", spellcheck: "false" }),
    h(".row.filters", field("Username", "username", { autocapitalize: "off" }), field("Password", "password", { type: "password", autocomplete: "new-password" })),
    h(".row.filters",
      selectField("Transport", "transport", [["tcp", "TCP"], ["udp", "UDP"]]),
      selectField("Rotate", "rotate", [0, 90, 180, 270].map((degrees) => [degrees, `${degrees}°`]))),
    h(".row.filters",
      selectField("Shape", "aspect", [["", "As sent"], ["16:9", "16:9"], ["4:3", "4:3"]]),
      selectField("Certificate", "certificate", [["check", "Must be trusted"], ["any", "Accept any"]])),
    testResult,
  ], "Add", (values) => api("POST", "cameras", settings(values)), [["Test", test]]);
}
