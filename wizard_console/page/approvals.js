// What the robot was taught, and may tell others only once an adult approves.

import { $, draw, element, notify } from "./dom.js";

const EVERY = 2000;
const SETTLES = 600; // after a decision the rows move up, so a second click would land on another

let decided = -Infinity;

async function load(path, method) {
  const response = await fetch(path, { method });
  if (!response.ok) throw new Error(await response.text());
  const waiting = await response.json();
  $("approving").hidden = !waiting.length;
  draw("approvals", waiting, () => waiting.map(row));
}

function decide(id, verb) {
  if (performance.now() - decided < SETTLES) return;
  decided = Infinity;
  load(`/approvals/${encodeURIComponent(id)}/${verb}`, "POST")
    .catch((error) => notify(error.message))
    .finally(() => (decided = performance.now()));
}

function row([id, [heading, words, from]]) {
  return element("li", {},
    element("p", { dir: "auto" }, heading),
    element("strong", { dir: "auto" }, words),
    element("div", {},
      element("small", { dir: "auto" }, from),
      element("button", { onclick: () => decide(id, "approve") }, "Approve"),
      element("button", { onclick: () => decide(id, "reject") }, "Reject")));
}

// The page already shows a lost connection, and the nodes' health a store that cannot be read.
const poll = () => load("/approvals", "GET").catch(() => {}).finally(() => setTimeout(poll, EVERY));

poll();
