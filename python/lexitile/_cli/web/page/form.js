// The parts that games and studies share on the home screen and in its forms.

import { api } from "./api.js";
import { ask, button, folded, h } from "./dom.js";

export const card = (title, blurb, onclick) =>
  button([h("b", {}, title), h("span.faint", {}, blurb)], onclick, { class: "stack start" });

/** A link to a game or a study, with the button that deletes it. */
export function kept(noun, path, id, ...label) {
  const forget = async () => {
    if (!(await ask(`Delete this ${noun}?`, "Delete"))) return;
    await api(`${path}/${id}`, null, { method: "DELETE" });
    row.remove();
  };
  const link = h("a.button.grow.turn", { href: `#/${noun}/${id}` }, label);
  const row = h(".buttons", {}, link, button("Delete", forget, { class: "quiet faint" }));
  return row;
}

export const labelled = (label, control) => h("label", {}, label, control);

const choice = ([value, label]) => h("option", { value }, label);
export const select = (name, choices) => h("select", { name }, choices.map(choice));

function option([name, [label, takes]]) {
  const names = Array.isArray(takes) && [["", "usual"], ...takes.map((it) => [it, it])];
  return labelled(label, names ? select(name, names) : h("input", { name, placeholder: takes }));
}

export const wordsAndRules = (words, options) => [
  labelled("Words", select("words", words)),
  folded("Rules", false, ".fields", Object.entries(options).map(option)),
];
