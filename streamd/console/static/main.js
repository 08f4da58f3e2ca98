// Shows the page that the address names, and the daemon's problems above it.

import { api, takeTokenFromLink } from "./api.js";
import { cameraPage } from "./camera.js";
import { camerasPage } from "./cameras.js";
import { emptyState, h, pollWhileShown, setChildren } from "./dom.js";
import { eventsPage } from "./events.js";
import { objectsPage } from "./objects.js";
import { peoplePage } from "./people.js";

const pages = { cameras: camerasPage, events: eventsPage, people: peoplePage, objects: objectsPage };
const main = document.querySelector("main");
let latestRequest = 0;

async function show() {
  takeTokenFromLink();
  const [given, camera] = location.hash.slice(1).split("/");
  const section = Object.hasOwn(pages, given) ? given : "cameras";
  const request = ++latestRequest;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${section}` ? "page" : null;
  }
  let page;
  try {
    page = await (camera ? cameraPage(decodeURIComponent(camera), show) : pages[section](show));
  } catch (error) {
    page = emptyState(error.message, h("p.quiet", "Trying again…"));
    setTimeout(() => request === latestRequest && show(), 2000);
  }
  if (request === latestRequest) setChildren(main, page);
}

addEventListener("hashchange", show);
show();

// Pages listen for "status" on the nodes that they mark with data-status.
const problems = document.querySelector("#problems");
pollWhileShown(problems, 1000, async () => {
  let lines;
  try {
    const status = await api("GET", "status");
    lines = status.problems.filter((problem) => !problem.camera).map((problem) => problem.message);
    for (const node of document.querySelectorAll("[data-status]")) node.dispatchEvent(new CustomEvent("status", { detail: status }));
  } catch (error) {
    lines = [error.message];
  }
  if (problems.textContent !== lines.join("")) setChildren(problems, lines.map((line) => h("p", line)));
});
