// Opens a game. The host of a shared one gets its seats' links.

import { api } from "./api.js";
import { playCrossword } from "./crossword.js";
import { playDice } from "./dice.js";
import { fill, h } from "./dom.js";
import { offer, Table, TITLES } from "./table.js";
import { playTiles } from "./tiles.js";

const GAMES = { crossword: playCrossword, dice: playDice, tiles: playTiles };

export async function gameScreen(root, [id], signal) {
  const table = new Table(root, id, await api(`games/${id}`), signal);
  await (table.view.standing ? host : GAMES[table.view.game])(table);
}

async function host(table) {
  const links = await api(`games/${table.id}/links`);
  const seat = ({ name, link, code }) =>
    h(".card.stack", {}, [
      h("h2", {}, name),
      h("img", { src: code, alt: `The QR code of the link for ${name}` }),
      h("input", { value: link, readonly: true, "aria-label": `The link for ${name}` }),
      h("a.button", { href: new URL(link).pathname }, "Sit here"),
    ]);
  const buttons = {
    end: table.grave("End the game", "finish"),
    again: table.button("Play again", "again", "primary"),
    study: h("a.button", { href: `#/study/game/${table.id}` }, "Study"),
  };
  const advice = links[0].isNear
    ? "These links work only on this computer. For other devices, run lexitile web --share."
    : "Each player scans their own code. Whoever has a link sees that player's tiles or words.";
  table.open({
    stage: h(".cards", {}, links.map(seat)),
    controls: h(".buttons", {}, Object.values(buttons)),
    notes: h("p.faint", {}, "If a phone cannot open its link, check that it is on your network."),
    help: [advice],
    show({ game, over, standing }) {
      fill(table.scores, h("h2", {}, `${TITLES[game]}: ${standing}`));
      table.say({ text: advice });
      offer(buttons, { end: !over, again: over, study: over && game === "crossword" });
    },
  });
}
