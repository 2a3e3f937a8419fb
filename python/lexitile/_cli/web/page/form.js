// The parts that the forms of a new game and of a new study share.

import { folded, h } from "./dom.js";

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
