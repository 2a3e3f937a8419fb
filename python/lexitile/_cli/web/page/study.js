// The ways into the study: a file, a position to tap in, or a game to write down.

import { api } from "./api.js";
import { h } from "./dom.js";
import { card, kept, labelled, openForm, wordsAndRules } from "./form.js";
import { createStudy, Editor } from "./study-edit.js";

const WAYS = {
  file: ["Open a game", "A GCG file, a save or a line of CGP"],
  position: ["Set up a position", "Tap the tiles in, and see the best moves"],
  sheet: ["Write a game down", "Turn by turn, as it was played"],
};

/** The study's part of the home screen. */
export async function studyHome() {
  const cards = Object.keys(WAYS).map((kind) => card(...WAYS[kind], () => begin(kind)));
  const rows = (await api("studies")).map((it) => kept("study", "studies", it.id, it.title));
  const section = h("section.stack", {}, h("h2", {}, "Study"), h(".cards", {}, cards), rows);
  document.ondragover = (event) => section.isConnected && event.preventDefault();
  document.ondrop = async (event) => {
    const [file] = event.dataTransfer.files;
    if (!section.isConnected || !file) return;
    event.preventDefault();
    await createStudy(document.querySelector("dialog form")?.choices?.() ?? {}, file);
  };
  return section;
}

async function begin(kind) {
  const { words, options } = await api("games");
  const [file, text] = [h("input", { type: "file" }), h("textarea", { rows: 3 })];
  const names = [1, 2, 3, 4].map((seat) => h("input", { required: seat < 3 }));
  const seats = names.map((it, at) => labelled(`Player ${at + 1}`, it));
  const sources = [labelled("Choose or drop a file", file), labelled("Or paste its text", text)];
  const own = { file: sources, sheet: h(".fields", {}, seats) };
  const { seed, ...rules } = options.crossword;
  const lists = kind === "file" ? [["", "The file's own, if it is here"], ...words] : words;
  const fields = [own[kind], wordsAndRules(lists, rules)];
  const form = openForm(WAYS[kind][0], fields, kind === "file" ? "Open" : "Start", () => {
    const players = names.map((it) => it.value).filter(Boolean);
    // The mark says that pasted text is now UTF-8, whatever its own first line says.
    const data = file.files[0] ?? new Blob(["\ufeff", text.value]);
    return createStudy({ ...form.choices(), kind, players }, data);
  });
  form.choices = () => {
    const { words, ...given } = Object.fromEntries([...new FormData(form)].filter(([, it]) => it));
    return { words, options: given };
  };
}

/** The screen of `#/study/ID/LINE/TURN`. `#/study/game/ID` makes a study of a finished game. */
export async function studyScreen(root, [id, line = 0, turn], signal) {
  if (id === "game") return createStudy({ kind: "game", game: line }, undefined, "replace");
  const game = await api(`studies/${id}/${Number(line)}`, null, { signal });
  new Editor(root, signal, id, game, Number(turn) - 1 || 0);
}
