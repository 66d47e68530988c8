// The kinds of field that a scenario can put in a teacher's form.

import { $, element, prose } from "./dom.js";

const inputs = (name) => [...$("fields").querySelectorAll("input")].filter((input) => input.name === name);

const KINDS = {
  /** Any of `options`, each a text and a count. */
  options: {
    make: ({ name, options }, chosen = []) => options.map(([value, count]) =>
      element("label", { className: "option-chip" },
        element("input", { type: "checkbox", name, value, checked: chosen.includes(value) }),
        prose("span", value), element("small", {}, `${count}`))),
    read: (boxes) => boxes.filter((box) => box.checked).map((box) => box.value),
  },
  /** A whole number from 1 to `most`, at first `value`. */
  number: {
    make: ({ name, label, value, most }, chosen) =>
      element("input", { type: "number", name, ariaLabel: label, min: 1, max: most, required: true, value: chosen || value }),
    read: ([input]) => input.valueAsNumber,
  },
  /** Up to `most` texts, each of `longest` characters. */
  texts: {
    make: ({ name, each, most, longest }, chosen = []) => Array.from({ length: most }, (_, place) => {
      const label = `${each} ${place + 1}`;
      return element("input", { name, dir: "auto", ariaLabel: label, placeholder: label, maxLength: longest, value: chosen[place] ?? "" });
    }),
    read: (boxes) => boxes.map((box) => box.value),
  },
};

let shown = [];

export const chosen = () => Object.fromEntries(shown.map(({ name, kind }) => [name, KINDS[kind].read(inputs(name))]));

/** What was entered stays, where the new fields allow it. */
export function showFields(fields) {
  const before = chosen();
  shown = fields;
  $("fields").replaceChildren(...fields.map((field) =>
    element("fieldset", {},
      element("legend", {}, field.label),
      element("div", { className: field.kind }, KINDS[field.kind].make(field, before[field.name])),
      element("small", {}, field.hint))));
}
