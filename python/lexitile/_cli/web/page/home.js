// The first screen: new games, those that were begun, and the study.

import { api } from "./api.js";
import { tileNode } from "./board.js";
import { fill, folded, h } from "./dom.js";
import { card, kept, labelled, openForm, select, wordsAndRules } from "./form.js";
import { studyHome } from "./study.js";
import { TITLES } from "./table.js";

const BLURBS = {
  crossword: "The full board game, with bots or friends",
  dice: "Find words among the dice, alone or in a race",
  tiles: "Make the best word of eight tiles",
};

export async function homeScreen(root) {
  const [home, study] = await Promise.all([api("games"), studyHome()]);
  const start = (game) => card(TITLES[game], BLURBS[game], () => setUp(game, home));
  const entry = ({ id, game, standing }) =>
    kept("game", "games", id, h("b", {}, TITLES[game]), " ", standing);
  const games = (over) => home.games.filter((it) => it.over === over);
  const group = (title, over) => folded(title, !over, ".stack", games(over), entry);
  const tile = (letters) => h("span", {}, tileNode({ letters, points: letters === "X" ? 8 : 1 }));
  root.classList.add("home");
  fill(root, [
    h("h1.logo", { "aria-label": "lexitile" }, [..."LEXITILE"].map(tile)),
    h(".cards", {}, Object.keys(TITLES).map(start)),
    [group("Go on", false), group("Finished", true), study],
  ]);
}

/** The form of a new game. It starts as it was last left. */
function setUp(game, { options, words, levels, level }) {
  const bots = game === "crossword" ? levels.map((it) => [it, `Bot: ${it}`]) : [];
  const seat = (at) => {
    const kinds = [["person", "Person"], ...bots, ...(at ? [["", "Nobody"]] : [])];
    const kind = Object.assign(select(`kind${at}`, kinds), { ariaLabel: `Player ${at + 1}` });
    kind.value = at ? (at === 1 && bots.length ? level : "") : "person";
    const about = { name: `name${at}`, maxlength: 24, "aria-label": `Name ${at + 1}` };
    return h(".row", {}, kind, h("input.grow", { ...about, placeholder: "Name", size: 8 }));
  };
  const seats = game === "tiles" ? [] : [0, 1, 2, 3];
  const box = h("input", { type: "checkbox", name: "shared" });
  const sharing = game === "crossword" && labelled(box, "Each on their own device");
  const fields = [seats.map(seat), sharing, wordsAndRules(words, options[game])];
  const form = openForm(TITLES[game], fields, "Start", start);
  const { elements } = form;
  for (const [name, value] of Object.entries(JSON.parse(localStorage[game] ?? "{}")))
    if (elements[name]) Object.assign(elements[name], { value, checked: true });
  const given = () => Object.keys(options[game]).filter((name) => elements[name].value);
  form.querySelector("details").open = given().length > 0;
  form.onchange = () => {
    for (const at of seats) elements[`name${at}`].hidden = elements[`kind${at}`].value !== "person";
  };
  form.onchange();

  async function start({ seed, grid, ...all }) {
    localStorage[game] = JSON.stringify(all);
    const isAlone = seats.filter((at) => all[`kind${at}`] === "person").length < 2;
    const player = (at) =>
      all[`kind${at}`] === "person"
        ? all[`name${at}`] || (isAlone ? "You" : `Player ${at + 1}`)
        : all[`kind${at}`];
    const wish = {
      ...{ game, words: all.words, shared: Boolean(all.shared) },
      players: seats.length ? seats.map(player).filter(Boolean) : ["You"],
      options: Object.fromEntries(given().map((name) => [name, elements[name].value])),
    };
    location.assign(`#/game/${(await api("games", wish)).id}`);
  }
}
