// The turn under way: what is asked of the wizard, what was heard, and the suggestions.

import { $, bar, draw, element, empty, percent, prose } from "./dom.js";
import { choose, state } from "./link.js";

const signed = (number) => (number <= -0.005 ? "−" : "+") + Math.abs(number).toFixed(2);
const explained = new Set();
let fullCountdown = 0;

/** Whether a role's suggestions are still to be answered. The robot's next act can be taken early. */
function isOpen(role) {
  const { turn, session, belief } = state;
  if (!turn || !session || turn.chosen || session.queued.length) return false;
  return Boolean(session.awaiting || (role === "robot" && belief?.performing));
}

/** The acts that the number keys stand for. */
export function suggestions() {
  const { turn, session } = state;
  if (!session?.awaiting || !isOpen(session.awaiting)) return [];
  const acts = session.awaiting === "user" ? turn.understood.map(([act]) => act) : turn.candidates.map((c) => c.act);
  return acts.slice(0, 9);
}

function situation() {
  const { online, session, belief, turn } = state;
  if (!online) return ["held", "No connection", "Trying again. With a wizard in control, the timers wait for you."];
  if (!session || !turn) return ["", "Starting…", "Waiting for the other nodes."];
  const { awaiting, controls, countdown, queued } = session;
  if (controls.state === "ended") return ["held", "The run has ended", "Enter a participant code and start the next."];
  if (controls.state === "paused") return ["held", "Paused", "The timers and the microphone wait until you resume."];
  if (session.frozen && controls.attended) return ["held", "The robot has fallen or is out of reach", "The timers wait until it is back."];
  const [best] = suggestions();
  if (awaiting && countdown) {
    const what = awaiting === "user" ? "Taking it as" : "Going ahead with";
    const headline = best === "Wait" ? "About to do nothing" : best ? `${what} ${best}` : "The robot is about to decide";
    return ["asking", headline, "Choose another act to overrule."];
  }
  if (awaiting) return ["asking", `Choose the ${awaiting}’s act`, best ? "Take a suggestion, or any act below." : "Take any act below."];
  const next = queued.length ? `Next: ${queued.join(", ")}` : "";
  if (belief?.performing) return ["", "The robot is performing", next || "An act that you choose now waits its turn."];
  const hint = controls.control === "autonomous" ? "The robot answers by itself." : "You can act before they speak.";
  return ["", "The user’s turn", next || (controls.muted ? "The microphone is muted." : hint)];
}

export function showPrompt() {
  const [tone, headline, detail] = situation();
  const left = state.online ? (state.session?.countdown ?? 0) : 0;
  fullCountdown = left && Math.max(fullCountdown, left);
  $("prompt").className = tone;
  draw("headline", headline, () => headline);
  draw("detail", detail, () => detail);
  $("seconds").textContent = left ? `${left.toFixed(1)} s` : "";
  $("countdown").style.width = left ? percent(left / fullCountdown) : 0;
  $("wait").disabled = !state.session?.awaiting;
}

function option(role, act, index, share, figure) {
  const asked = state.session?.awaiting === role && isOpen(role);
  const button = bar("button", act === "Wait" ? "Do nothing" : act, share, figure, asked && index < 9 && `${index + 1}`);
  button.disabled = !isOpen(role);
  button.onclick = () => choose(role, act);
  const row = element("div", { className: "option" }, button);
  row.classList.toggle("best", asked && index === 0);
  row.classList.toggle("chosen", role === "robot" && !asked && act === state.turn.chosen);
  return row;
}

function later(line) {
  const small = element("small", {}, line.trim());
  small.style.marginLeft = `${line.search(/\S/) * 6 - 12}px`;
  return small;
}

function foresight(rule, condition, contribution) {
  const [first, ...deeper] = condition.split("\n");
  const figure = rule === "plan" ? signed(contribution) : "";
  return element("li", { className: rule },
    element("b", { className: contribution < 0 ? "cost" : "" }, figure),
    element("div", {}, first, deeper.map(later)));
}

function reason({ rule, case: number, condition, bindings, probability, contribution }) {
  if (!number && ["plan", "horizon"].includes(rule)) return foresight(rule, condition, contribution);
  const bound = bindings.map((each) => `${each.variable} = ${each.value}`);
  const facts = [...bound, probability < 0.995 && `holds with ${percent(probability)}`].filter(Boolean);
  return element("li", {},
    element("b", { className: contribution < 0 ? "cost" : "" }, signed(contribution)),
    element("div", {}, number ? `${rule}, case ${number}` : rule,
      condition && element("small", {}, condition),
      element("small", {}, facts.join(" · "))));
}

function candidate({ act, words, utility, reasons }, index, all) {
  const [highest, lowest] = [all[0].utility, all[0].utility > 0 ? 0 : all.at(-1).utility];
  const row = option("robot", act, index, (utility - lowest) / (highest - lowest || 1), signed(utility));
  if (words) row.querySelector(".bar").append(prose("small", words));
  const none = element("li", {}, element("b", {}, signed(utility)), "No rule speaks for or against it.");
  const list = element("ul", { className: "reasons" }, reasons.length ? reasons.map(reason) : none);
  const why = element("button", { className: "why" }, "why");
  const reveal = (open) => {
    list.hidden = !open;
    why.setAttribute("aria-expanded", open);
    explained[open ? "add" : "delete"](act);
  };
  why.onclick = () => reveal(list.hidden);
  reveal(explained.has(act));
  row.append(why, list);
  return row;
}

function meaning([act, p], index, interpretations) {
  const row = option("user", act, index, p, percent(p));
  const own = interpretations.filter(([given]) => given === act);
  const names = [...new Set(own.map(([, understander]) => understander))].join(", ");
  const title = own.map(([, , why]) => why).join("\n");
  if (names) row.querySelector(".bar").append(element("small", { className: "understander", title }, `by ${names}`));
  return row;
}

export function showTurn() {
  const { nbest = [], understood = [], interpretations = [], candidates = [], chosen } = state.turn ?? {};
  const awaiting = state.session?.awaiting;
  const column = $(awaiting === "user" || state.session?.controls.role === "user" ? "right" : "left");
  if ($("meanings").parentNode !== column) column[column.id === "right" ? "prepend" : "append"]($("meanings"));
  draw("nbest", nbest, () =>
    nbest.length ? nbest.map(([text, p]) => bar("div", text, p, percent(p))) : empty("Nothing yet."));
  draw("understood", [understood, interpretations, awaiting === "user", isOpen("user"), nbest.length], () =>
    understood.length
      ? understood.map((each, index) => meaning(each, index, interpretations))
      : empty(nbest.length ? "Not understood." : "Nothing yet."));
  draw("candidates", [candidates, chosen, awaiting === "robot", isOpen("robot")], () =>
    candidates.length ? candidates.map(candidate) : empty("Nothing to weigh yet."));
}
