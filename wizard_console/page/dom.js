// Building elements. Strings always become text, never markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** Words that someone said or wrote, which run in their own script's direction. */
export const prose = (tag, ...children) => element(tag, { dir: "auto" }, ...children);

const drawn = new Map();

/** Refill a panel only when its data has changed, so that no button vanishes under a finger. */
export function draw(id, data, make) {
  const key = JSON.stringify(data);
  if (drawn.get(id) === key) return;
  drawn.set(id, key);
  $(id).replaceChildren(...[make()].flat().filter(Boolean));
}

export const empty = (text) => element("p", { className: "empty" }, text);
export const percent = (probability) => `${Math.round(probability * 100)}%`;

/** An act that wraps at a bracket rather than inside a name. */
export const breakable = (text) => text.split(/(?=\()/).flatMap((part) => [part, element("wbr")]);

export function bar(tag, label, share, figure, key = "") {
  const fill = element("i");
  fill.style.width = percent(Math.max(0, Math.min(share, 1)));
  const parts = [key && element("kbd", {}, key), prose("span", breakable(label)), element("b", {}, figure)];
  return element(tag, { className: "bar", title: label }, fill, parts);
}

export function press(group, value) {
  for (const button of $(group).children) button.setAttribute("aria-pressed", button.value === value);
}

let fading;

export function notify(text) {
  Object.assign($("notice"), { textContent: text, hidden: false });
  clearTimeout(fading);
  fading = setTimeout(() => ($("notice").hidden = true), 6000);
}
