import { Board } from "./board.js";
import { LAYING } from "./crossword.js";
import { ask, button, fill, h } from "./dom.js";
import { offer } from "./table.js";

export function playTiles(table) {
  let sending = 0;
  const onchange = async () => {
    sending++;
    await table.act("lay", { laid: board.laid }).finally(() => sending--);
  };
  const finish = async () => {
    await table.queue;
    if (table.view.players[0][1] || (await ask("Finish with no points?", "Yes")))
      await table.act("finish");
  };
  const board = new Board({ onchange, onenter: finish, signal: table.signal });
  const missed = h(".stack");
  const buttons = {
    shuffle: button("Shuffle", () => board.shuffle()),
    recall: button("Recall", () => onchange(board.lay())),
    hint: table.button("Hint", "hint"),
    done: button("Done", finish, { class: "primary" }),
    again: table.button("Play again", "again", "primary"),
  };
  table.open({
    stage: board.element,
    controls: [board.rackElement, h(".buttons", {}, Object.values(buttons))],
    notes: missed,
    help: LAYING,
    show(view) {
      const { over, laid } = view;
      const draw = (shown) => board.show({ ...view.board, rack: null, ...shown });
      draw(over ? { tiles: laid } : view.board);
      // What the player has laid since must not be taken back by an older answer.
      if (!over && !sending) board.lay(laid);
      table.say({ text: view.summary ?? view.news }, over || view.players[0][1] ? "good" : "");
      fill(missed, over && table.words(view, (ghosts) => draw({ ghosts })));
      offer(buttons, { shuffle: !over, recall: !over, hint: !over, done: !over, again: over });
    },
  });
}
