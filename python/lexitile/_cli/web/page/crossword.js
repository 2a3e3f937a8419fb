import { Board, tileNode } from "./board.js";
import { ask, button, dialog, fill, h } from "./dom.js";
import { offer, seatsGame } from "./table.js";

export const LAYING = [
  "Drag a tile, or tap it and then a square. Or tap a square, again to go down, and then tiles.",
  "Keys: the arrows pick a square, Space turns, letters lay tiles, and ? a blank. Backspace and Esc take back, and Enter plays.",
];

export function playCrossword(table) {
  const board = new Board({ onchange: check, onenter: play, signal: table.signal });
  const [sheet, unseen] = [h(".stack"), h(".stack")];
  const buttons = {
    shuffle: button("Shuffle", () => board.shuffle()),
    recall: button("Recall", () => check(board.lay())),
    swap: button("Swap", swap),
    hint: button("Hint", hint),
    undo: table.button("Undo", "undo"),
    challenge: table.button("Challenge", "challenge"),
    play: button("Play", play, { class: "primary" }),
    accept: table.button("Accept", "accept", "primary"),
    uncover: button("Show my tiles", uncover, { class: "primary" }),
    review: button("Best plays", review),
    study: h("a.button", { href: `#/study/game/${table.id}` }, "Study"),
    again: table.button("Play again", "again", "primary"),
  };
  const end = table.grave("End the game", "finish");
  /** The step at which the one whose turn it is took the device. */
  let uncovered;
  let checks = 0;

  function uncover() {
    uncovered = table.view.step;
    show(table.view);
    board.focus();
  }

  function show(view) {
    const isCovered = view.isPassedAround && uncovered !== view.step;
    board.show({ ...view.board, rack: isCovered ? null : view.board.rack });
    const names = view.players.map(([name]) => name);
    const cell = (text) => h("td", {}, text);
    const line = ([seat, move, score, total]) =>
      h("tr", {}, [names[seat], move, score, total].map(cell));
    fill(sheet, view.history.length > 0 && h("table.card", {}, view.history.map(line).reverse()));
    const left = ([letters, count]) => h("span", {}, letters.repeat(count));
    fill(unseen, [
      h("h2", {}, `${view.bag} in the bag`),
      !isCovered && h("p.pool", {}, h("span.faint", {}, "Unseen:"), view.unseen.map(left)),
    ]);
    unseen.hidden = view.over;
    offer({ end }, { end: !view.over && !view.shared });
    check();
  }

  /** Says what the laid tiles would score, or else whose turn it is. */
  async function check() {
    const { can, over, news, summary, players, turn, isPassedAround } = table.view;
    const [isHeld, isLaying, own] = [Boolean(board.state.rack), board.laid.length > 0, ++checks];
    const ready = { recall: isLaying, shuffle: !isLaying, swap: true, hint: true, play: true };
    offer(buttons, {
      ...(isHeld ? { ...can, ...(!can.accept && ready) } : { uncover: can.play || can.accept }),
      ...{ undo: can.undo, review: over, study: over && !seatsGame, again: over },
    });
    for (const name of ["swap", "hint", "play"]) buttons[name].disabled = !can.play;
    fill(buttons.swap, table.view.bag ? "Swap" : "Pass");
    const next =
      (can.play || can.accept) && !isPassedAround ? "Your turn." : `${players[turn]?.[0]} to play.`;
    if (!isLaying) return table.say({ text: summary ?? `${news} ${next}` }, over ? "good" : "");
    const { reply } = await table.request("/check", { laid: board.laid });
    if (own === checks) table.say({ text: reply.text }, reply.ok ? "good" : "faint");
  }

  async function play() {
    if (!board.laid.length) return table.say({ text: "Lay some tiles first.", ok: false });
    checks++;
    await table.act("play", { laid: board.laid }, true);
  }

  async function swap() {
    check(board.lay());
    const send = (tiles) => table.act("swap", { tiles }, true);
    if (!table.view.bag) return (await ask("Pass?", "Pass")) && send([]);
    const chosen = new Set();
    const isSure = await dialog("Choose tiles to swap, or none to pass", (close) => {
      const done = button("Pass", () => close(true), { class: "primary" });
      const choice = (piece) => {
        const toggle = () => {
          node.ariaPressed = !chosen.delete(piece) && Boolean(chosen.add(piece));
          fill(done, chosen.size ? `Swap ${chosen.size}` : "Pass");
        };
        const node = button(tileNode(piece.tile), toggle, { "aria-label": piece.tile.letters });
        return node;
      };
      return [h(".rack", {}, board.pieces.map(choice)), done];
    });
    if (isSure) await send([...chosen].map((it) => it.tile));
  }

  async function hint() {
    table.say({ text: "Thinking…" });
    const { text, laid, aim } = await table.act("hint");
    if (!text) return;
    board.lay(laid);
    if (aim) board.aim(...aim);
    check();
    checks++;
    table.say({ text });
  }

  async function review() {
    table.say({ text: "Looking for the best plays…" });
    const { turns } = await table.act("review");
    if (!turns) return;
    const turn = ({ title, rack, played, best, tiles, ghosts }) => {
      const text = `With ${rack}: played ${played}, best ${best}`;
      const draw = () => {
        board.show({ ...table.view.board, tiles, ghosts, fresh: [] });
        table.say({ text });
        table.root.scrollIntoView();
      };
      return button([h("b", {}, title), h("br"), text], draw, { class: "turn" });
    };
    fill(sheet, turns.map(turn));
    table.say({ text: turns.length ? "Choose a turn to see its best play." : "You had no turn." });
  }

  table.open({
    stage: board.element,
    controls: [board.rackElement, h(".buttons", {}, Object.values(buttons))],
    notes: [unseen, sheet, end],
    help: LAYING,
    show,
  });
}
