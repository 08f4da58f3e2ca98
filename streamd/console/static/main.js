import { api, takeTokenFromLink } from "./api.js";
import { cameraPage } from "./camera.js";
import { camerasPage } from "./cameras.js";
import { empty, h, put, whileShown } from "./dom.js";
import { eventsPage } from "./events.js";
import { objectsPage } from "./objects.js";
import { peoplePage } from "./people.js";

const pages = { cameras: camerasPage, events: eventsPage, people: peoplePage, objects: objectsPage };
const main = document.querySelector("main");
let showing = 0;

async function show() {
  takeTokenFromLink();
  const [given, camera] = location.hash.slice(1).split("/");
  const section = Object.hasOwn(pages, given) ? given : "cameras";
  const turn = ++showing;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${section}` ? "page" : null;
  }
  let page;
  try {
    page = await (camera ? cameraPage(decodeURIComponent(camera), show) : pages[section](show));
  } catch (error) {
    page = empty(error.message, h("p.quiet", "Trying again…"));
    setTimeout(() => turn === showing && show(), 2000);
  }
  if (turn === showing) put(main, page);
}

addEventListener("hashchange", show);
show();

// Pages listen for "status" on the nodes that they mark with data-status.
const problems = document.querySelector("#problems");
whileShown(problems, 1000, async () => {
  let lines;
  try {
    const status = await api("GET", "status");
    lines = status.problems.filter((problem) => !problem.camera).map((problem) => problem.message);
    for (const node of document.querySelectorAll("[data-status]")) node.dispatchEvent(new CustomEvent("status", { detail: status }));
  } catch (error) {
    lines = [error.message];
  }
  if (problems.textContent !== lines.join("")) put(problems, lines.map((line) => h("p", line)));
});
