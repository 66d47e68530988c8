// The panels that only show: the conversation, the belief and the nodes.

import { $, bar, draw, element, empty, percent, prose } from "./dom.js";
import { state } from "./link.js";

const clock = (time) => new Date(time * 1000).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
const keyOf = (entry) => JSON.stringify(entry);

function line(entry) {
  const { who, text, act, by, probability, moves = [], time } = entry;
  const item = element("li", { className: who });
  item.dataset.key = keyOf(entry);
  if (who === "start" || who === "note") {
    item.append(prose("bdi", text || "New conversation"), who === "start" ? ` · ${clock(time)}` : "");
    return item;
  }
  const own = act?.startsWith("Wizard");
  const notes = [text && !own && act, probability < 1 && `${percent(probability)} sure`, by === "wizard" && "by the wizard"];
  item.classList.toggle("silent", !text);
  item.append(
    prose("p", text || (own ? moves.join(", ") : act)),
    element("small", {}, notes.filter(Boolean).join(" · ")));
  return item;
}

export function showConversation() {
  const list = $("conversation");
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 80;
  const wanted = new Set(state.conversation.map(keyOf));
  for (const item of [...list.children]) if (!wanted.has(item.dataset.key)) item.remove();
  let next = list.firstElementChild;
  for (const entry of state.conversation) {
    if (next?.dataset.key === keyOf(entry)) next = next.nextElementSibling;
    else list.insertBefore(line(entry), next);
  }
  if (following) list.scrollTop = list.scrollHeight;
}

export function showFacts({ stack, facts: stated, prompt, items, correct }) {
  const entry = (text, index) =>
    element("li", { className: index + 1 === +correct ? "right" : "" },
      element("b", {}, `${index + 1}`), " ", prose("span", text, index + 1 === +correct && "\u00a0✓"));
  const facts = [...stated, ["Tasks", stack.join(" › ")]].filter(([, value]) => value);
  draw("facts", [facts, prompt, items, correct], () => [
    prompt && prose("p", prompt),
    items.length && element("ol", {}, items.map(entry)),
    facts.length && element("dl", {}, facts.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)])),
  ]);
}

export function showBelief() {
  const { variables } = state.belief;
  showFacts(state.belief);
  const doubtFirst = [...variables].sort(([, a], [, b]) => (b.length > 1) - (a.length > 1));
  draw("belief", variables, () =>
    variables.length
      ? doubtFirst.map(([name, values]) =>
        element("div", { className: values.length > 1 ? "variable doubtful" : "variable" }, element("span", { title: name }, name),
          values.map(([value, p]) => bar("div", value, p, percent(p)))))
      : empty("Nothing yet."));
}

export function showHealth() {
  draw("health", state.health, () =>
    state.health.map(({ node, level, message, details }) => {
      const readings = details.filter(([, value]) => /\d ?[%°]/.test(value)); // such as battery and heat
      const notes = [message || (level !== "ok" && level), ...readings.map((pair) => pair.join(" "))];
      const title = details.map((pair) => pair.join(": ")).join("\n");
      return element("li", { className: level, title }, node, element("span", {}, notes.filter(Boolean).join(" · ")));
    }));
}
