// The controls and keys, and what is redrawn when news comes.

import { showAgreement } from "./agreement.js";
import { showAlerts } from "./alerts.js";
import "./clicks.js";
import { $, draw, notify, press, prose } from "./dom.js";
import { choose, connect, send, state, stop, stopOnEscape } from "./link.js";
import { resetPalette, showPalette } from "./palette.js";
import { showBelief, showConversation, showHealth } from "./panels.js";
import { showRobot } from "./robot.js";
import { showScreens } from "./screens.js";
import { showPrompt, showTurn, suggestions } from "./turn.js";

const set = (changes) => send({ do: "set", ...changes });
const controls = () => state.session?.controls ?? {};
let refusals = null;
let holding = false;
let run = null;

function showControls() {
  const { recording, refusal } = state.session;
  const now = controls();
  press("control", now.control);
  if ($("role").dataset.shown !== now.role) $("role").value = $("role").dataset.shown = now.role;
  const switches = { hide: now.suggestions_hidden, mute: now.muted, hold: now.held_open, pause: now.state === "paused" };
  for (const [id, on] of Object.entries(switches)) $(id).setAttribute("aria-pressed", on);
  $("pause").textContent = now.state === "paused" ? "Resume" : "Pause";
  $("pause").disabled = $("end").disabled = now.state === "ended";
  const named = Boolean(now.participant);
  $("start").hidden = $("participant").hidden = $("condition").hidden = named;
  if (named) $("participant").value = "";
  const codes = [now.participant, now.condition].filter(Boolean);
  draw("codes", codes, () => codes.flatMap((code, index) => [index && " · ", prose("bdi", code)]));
  if (run !== null && run !== now.run) {
    $("typed").value = $("said").value = "";
    resetPalette();
  }
  run = now.run;
  Object.assign($("recording"), { textContent: recording ? "Recording" : "Not recording", title: recording });
  $("recording").classList.toggle("live", Boolean(recording));
  document.body.classList.toggle("unbiased", now.suggestions_hidden);
  if (refusals !== null && state.session.refusals > refusals) notify(refusal);
  refusals = state.session.refusals;
}

function update(news) {
  document.body.classList.toggle("offline", !state.online);
  $("unstopped").hidden = !state.stopOwed;
  if (news.lesson) $("lesson").hidden = false;
  if (news.alerts) showAlerts();
  if (news.palette) $("domain").textContent = news.palette.domain;
  if (news.session) showControls();
  if (news.conversation) showConversation();
  if (news.belief) showBelief();
  if (news.joining) showScreens(news.joining);
  if (news.health) showHealth();
  if (news.health || news.agreement) showAgreement();
  if (news.joints || news.odometry) showRobot();
  if (news.session || news.turn || news.belief) showTurn();
  if (news.session || news.palette) showPalette();
  $("speaking").hidden = !state.speaking;
  $("partial").hidden = !(state.speaking && state.partial);
  $("partial").textContent = `${state.partial ?? ""}…`;
  showPrompt();
}

function hold(down) {
  if (down !== holding) send({ do: "hold", down: (holding = down) });
}

function onEntry(form, input, act) {
  $(form).onsubmit = (event) => {
    event.preventDefault();
    if ($(input).value.trim() && act($(input).value)) $(input).value = "";
    // A wizard's next key is a shortcut.
    if (controls().control !== "autonomous") $(input).blur();
  };
}

onEntry("typing", "typed", (text) => send({ do: "type", text }));
onEntry("speech", "said", (text) => choose("robot", "WizardSay", [text]));
$("run").onsubmit = (event) => {
  event.preventDefault();
  send({ do: "start", participant: $("participant").value, condition: $("condition").value });
  document.activeElement.blur();
};
for (const button of $("control").children) button.onclick = () => set({ control: button.value });
$("role").onchange = ({ target }) => {
  set({ role: target.value });
  target.blur();
};
$("stop").onclick = stop;
$("end").onclick = () => send({ do: "end" });
$("wait").onclick = () => choose("robot", "Wait");
$("pause").onclick = () => set({ state: controls().state === "paused" ? "running" : "paused" });
$("hide").onclick = () => set({ suggestions_hidden: !controls().suggestions_hidden });
$("mute").onclick = () => set({ muted: !controls().muted });
$("help").onclick = () => ($("shortcuts").hidden = !$("shortcuts").hidden);
$("hold").onpointerdown = () => hold(true);
$("hold").oncontextmenu = (event) => event.preventDefault();
for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, () => hold(false));
addEventListener("keyup", ({ key }) => key?.toLowerCase() === "v" && hold(false));

const click = (id) => () => $(id).click();
const focus = (id) => () => $(id).focus();
const KEYS = new Map(Object.entries({
  w: () => set({ control: "wizard" }),
  s: () => set({ control: "suggest" }),
  a: () => set({ control: "autonomous" }),
  v: () => hold(true),
  0: click("wait"), p: click("pause"), h: click("hide"), m: click("mute"), "?": click("help"),
  t: focus("typed"), f: focus("said"), "/": focus("find"),
}));

addEventListener("keydown", (event) => {
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const act = /^[1-9]$/.test(event.key) && suggestions()[event.key - 1];
  const action = act ? () => choose(state.session.awaiting, act) : KEYS.get(event.key.toLowerCase());
  if (!action) return;
  event.preventDefault();
  action();
});

stopOnEscape();
connect(update);
