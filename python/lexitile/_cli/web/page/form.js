// The parts that games and studies share on the home screen and in its forms.

import { api } from "./api.js";
import { ask, button, dialog, fill, h } from "./dom.js";

/** For a field whose text a phone must not improve. */
export const VERBATIM = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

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

/** Opens a form, and gives it. It is sent once, unless `send(values)` fails. */
export function openForm(title, fields, deed, send) {
  const problem = h("p.bad", { role: "alert" });
  const form = h("form.stack", {}, fields, problem, h("button.primary", {}, deed));
  form.onsubmit = (event) => {
    event.preventDefault();
    form.sending ??= send(Object.fromEntries(new FormData(form))).catch((error) => {
      fill(problem, error.message);
      form.sending = null;
    });
  };
  dialog(title, () => form);
  return form;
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
  h(
    "details",
    {},
    h("summary", {}, "Rules"),
    h(".fields", {}, Object.entries(options).map(option)),
  ),
];
