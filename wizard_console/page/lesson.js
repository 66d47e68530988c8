// The teacher's page: a file, a form, the lesson as it goes, and its report.

import { showAlerts } from "./alerts.js";
import { $, draw, element, prose } from "./dom.js";
import { chosen, showFields } from "./fields.js";
import { connect, send, state, stop, stopOnEscape } from "./link.js";
import { showConversation, showFacts } from "./panels.js";
import { showScreens } from "./screens.js";

const REPORTS_EVERY = 5000;

let file = null; // the id of the one that is shown
let latest = 0; // of the requests for a form
let isBusy = false;
let hasPicked = false; // a report other than the first

const controls = () => state.session?.controls ?? {};
const isOn = () => controls().condition === "lesson" && controls().state !== "ended";
const address = (path, query) => `/lesson/${path}?${new URLSearchParams(query)}`;
const say = (id, text) => Object.assign($(id), { textContent: text, hidden: !text });
const options = (pairs) => pairs.map(([value, text]) => element("option", { value }, text));

async function ask(path, query = {}, body = undefined) {
  const response = await fetch(address(path, query), { method: body === undefined ? "GET" : "POST", body })
    .catch(() => Promise.reject(new Error("The console does not answer. Is the robot’s program still running?")));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function entry({ text, answers, tags }) {
  const answer = ([words, isRight]) => element("li", { className: isRight ? "right" : "" }, isRight && "✓ ", prose("bdi", words));
  return element("li", {}, prose("p", text), element("ul", {}, answers.map(answer), element("li", { className: "tags" }, tags.join(" · "))));
}

async function showForm(wanted) {
  const number = ++latest;
  const form = await ask("form", { file: wanted });
  if (number !== latest) return;
  file = form.file;
  history.replaceState(null, "", `#${file}`);
  for (const id of ["heading", "hint", "summary"]) $(id).textContent = form[id];
  $("file").accept = form.endings.join();
  $("files").replaceChildren(...options(form.files));
  $("problems").replaceChildren(...form.problems.map((text) => prose("li", text)));
  $("entries").replaceChildren(...form.entries.map(entry));
  $("listing").scrollTop = 0;
  showFields(form.fields);
}

/** Whatever goes wrong, the file that was shown stays. */
async function changeFile(find) {
  say("refusal", "");
  isBusy = true;
  showState();
  try {
    await showForm(await find());
  } catch (error) {
    say("refusal", error.message);
  }
  isBusy = false;
  $("files").value = file;
  $("load").textContent = "Load a file…";
  showState();
}

function load(given) {
  if (!given || isBusy) return;
  $("load").textContent = "Reading…";
  changeFile(async () => {
    await ask("file", { name: given.name, size: given.size }, "");
    return ask("file", { name: given.name }, given);
  });
}

function showLinks() {
  const of = $("which").value;
  $("open").href = $("save").href = address("report", { of });
  $("save").download = `report-${of}.html`;
  for (const link of $("tables").children) {
    const { table } = link.dataset;
    Object.assign(link, { href: address("report", { of, table }), download: `report-${of}-${table}.csv` });
  }
}

async function showReports() {
  const { reports, tables, none } = await ask("reports").catch((error) => ({ reports: [], tables: [], none: error.message }));
  const picked = $("which").value;
  say("unreported", reports.length ? "" : none);
  $("downloads").hidden = !reports.length;
  draw("which", reports, () => options(reports));
  if (hasPicked && reports.some(([id]) => id === picked)) $("which").value = picked;
  draw("tables", tables, () => ["For a spreadsheet: ", ...tables.map(([table, title]) => {
    const link = element("a", {}, title);
    link.dataset.table = table;
    return link;
  })]);
  showLinks();
}

function describe() {
  const now = controls();
  if (!state.online) return "No connection to the robot’s program";
  if (!state.session) return "The robot is starting…";
  if (now.state === "ended") return "The lesson has ended";
  if (state.lesson?.opening) return "Starting…";
  if (now.state === "paused") return "Paused";
  if (now.control === "wizard") return "The robot waits for choices in the full console";
  return isOn() ? "The lesson is on" : "Ready to start";
}

function showState() {
  const now = controls();
  $("state").textContent = describe();
  $("pause").textContent = now.state === "paused" && !state.lesson?.opening ? "Resume" : "Pause";
  $("end").disabled = !state.session || now.state === "ended";
  $("pause").disabled = $("end").disabled || Boolean(state.lesson?.opening);
  $("load").disabled = $("files").disabled = isBusy;
  $("begin").disabled = isBusy || !file || !state.session;
  $("begin").textContent = isOn() ? "Start a new lesson" : "Start the lesson";
  $("begin").classList.toggle("primary", !isOn());
}

function showTroubles() {
  const troubled = state.health.filter(({ level }) => ["warning", "error"].includes(level));
  const lines = troubled.map(({ node, message }) => `${node}: ${message}`);
  $("troubles").hidden = !lines.length;
  draw("troubles", lines, () => lines.map((text) => element("li", {}, text)));
}

function update(news) {
  document.body.classList.toggle("offline", !state.online);
  $("unstopped").hidden = !state.stopOwed;
  if (news.alerts) showAlerts();
  if (news.belief) showFacts({ ...state.belief, stack: [] });
  if (news.conversation) showConversation();
  if (news.joining) showScreens(news.joining);
  if (news.health) showTroubles();
  if (news.session?.controls.state === "ended") showReports();
  showState();
}

$("stop").onclick = stop;
$("end").onclick = () => send({ do: "end" });
$("pause").onclick = () => send({ do: "set", state: controls().state === "paused" ? "running" : "paused" });
$("load").onclick = () => $("file").click();
$("files").onchange = ({ target: { value } }) => changeFile(() => value);
$("file").onchange = ({ target }) => {
  load(target.files[0]);
  target.value = ""; // so that the same file can be loaded again once it is mended
};
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  load(event.dataTransfer.files[0]);
});
$("which").onchange = () => {
  hasPicked = $("which").selectedIndex > 0;
  showLinks();
};
// Enter goes on to the next name, and does not start a lesson with half of them.
$("fields").onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const stops = [...$("setup").querySelectorAll("input, button")];
  stops[stops.indexOf(event.target) + 1].focus();
};
$("setup").onsubmit = async (event) => {
  event.preventDefault();
  // A dialog would keep Stop from the page, so a second press confirms.
  const warning = "A lesson is on. Press again to end it and start a new one.";
  if (isOn() && $("unstarted").textContent !== warning) return say("unstarted", warning);
  say("unstarted", "");
  await ask("start", {}, JSON.stringify({ file, chosen: chosen() })).then(
    () => $("play").scrollIntoView({ behavior: "smooth", block: "nearest" }),
    (error) => say("unstarted", error.message));
};

const poll = () => (document.hidden ? Promise.resolve() : showReports()).finally(() => setTimeout(poll, REPORTS_EVERY));

// The question above it changes its height, which must not hide the last line.
new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight)).observe($("conversation"));
stopOnEscape();
connect(update);
changeFile(() => location.hash.slice(1));
poll();
