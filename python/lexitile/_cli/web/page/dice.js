import { api } from "./api.js";
import { button, fill, h, onKeys, svg } from "./dom.js";
import { VERBATIM } from "./form.js";
import { offer } from "./table.js";

/** A finger takes a die this near its middle, in dice. The corners are left for diagonals. */
const REACH = 0.42;
const HURRY_SECONDS = 20;
const HELP = [
  "Slide along the dice and let go. Or tap them and then Add, or type the word and Enter.",
  "In a race, a word that more than one player finds is struck out.",
];

export function playDice(table) {
  const { signal } = table;
  const tray = h(".tray", { onpointerdown: trace, ontouchmove: (event) => event.preventDefault() });
  const [line, clock, found] = [svg("polyline"), h("b.clock", { role: "timer" }), h(".stack")];
  const onkeydown = (event) => event.key === "Enter" && add();
  const entry = h("input.grow", { "aria-label": "Word", size: 8, onkeydown, ...VERBATIM });
  const controls = { entry, add: button("Add", add, { class: "primary" }) };
  const buttons = {
    start: table.button("Start", "ready", "primary"),
    turn: button("Turn", () => draw(turns++)),
    hint: table.button("Hint", "hint"),
    pause: table.button("Pause", "pause"),
    done: table.grave("Finish", "done"),
    again: table.button("Play again", "again", "primary"),
  };
  /** The dice as they lie, and the cells of the word so far, each as "row,col". */
  let [rows, path, turns, deadline, before] = [[], [], 0, 0, ""];
  const dieAt = (cell) => rows.flat().find((die) => `${die.cell}` === cell);
  const isOpen = () => table.view.isRunning && !table.view.isDone;

  function draw() {
    rows = table.view.dice;
    for (let turn = 0; turn < turns % 4; turn++)
      rows = rows[0].map((_, col) => rows.map((row) => row[col]).reverse());
    for (const die of rows.flat()) {
      // A click with no pointer comes from the keyboard or a screen reader.
      const onclick = (event) => event.detail === 0 && tap(die);
      const notes = [h("sup", {}, die.bonus), h("sub", {}, die.value)];
      const properties = { class: "die", "aria-label": !die.face && "hidden", disabled: !die.face };
      die.node = button([die.face, notes], onclick, { ...properties, "data-bonus": die.bonus });
    }
    const box = { viewBox: `-.5 -.5 ${rows[0].length} ${rows.length}`, "aria-hidden": true };
    fill(tray, [rows.flat().map((die) => die.node), svg("svg", box, line)]);
    tray.style.setProperty("--cols", rows[0].length);
    light(path);
  }

  function light(cells) {
    path = cells.map(String);
    for (const die of rows.flat()) die.node.dataset.step = path.indexOf(`${die.cell}`);
    const places = path.map((cell) => rows.flat().indexOf(dieAt(cell)));
    const { length } = rows[0];
    const points = places.map((it) => [it % length, Math.floor(it / length)]);
    line.setAttribute("points", points);
  }

  function spell(cells) {
    light(cells);
    entry.value = path.map((cell) => dieAt(cell).face).join("");
    // A hand hides what is below the dice.
    if (entry.value) table.say({ text: entry.value }, "good");
  }

  const follows = (die) =>
    !path.includes(`${die.cell}`) && dieAt(path.at(-1))?.next.map(String).includes(`${die.cell}`);

  /** A die of the word cuts it there, and one out of reach starts another. */
  function tap(die) {
    if (!isOpen()) return;
    const index = path.indexOf(`${die.cell}`);
    spell(index >= 0 ? path.slice(0, index) : [...(follows(die) ? path : []), die.cell]);
  }

  function trace(down) {
    const under = ([clientX, clientY], reach) => {
      const { left, top, width } = tray.getBoundingClientRect();
      const [x, y] = [clientX - left, clientY - top].map((it) => (it * rows[0].length) / width);
      const die = rows[Math.floor(y)]?.[Math.floor(x)];
      return Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < reach && die?.face && die;
    };
    let last = [down.clientX, down.clientY];
    const first = under(last, 1);
    if (!first || !isOpen() || down.button || !down.isPrimary) return;
    let hasSlid = false;
    tray.setPointerCapture(down.pointerId);
    tap(first);
    const pass = (die) => {
      if (!die || (die === first && !hasSlid)) return;
      if (!hasSlid) spell([first.cell]);
      hasSlid = true;
      if (`${die.cell}` === path.at(-2)) spell(path.slice(0, -1));
      else if (follows(die)) spell([...path, die.cell]);
    };
    tray.onpointermove = ({ isPrimary, clientX, clientY }) => {
      if (!isPrimary) return;
      // A quick finger may cross a whole die between two events.
      const [from, to] = [last, [clientX, clientY]];
      const along = (part) => from.map((it, axis) => it + (to[axis] - it) * part);
      for (let step = 1; step <= 8; step++) pass(under(along(step / 8), REACH));
      last = to;
    };
    tray.onpointerup = tray.onpointercancel = ({ isPrimary }) => {
      if (!isPrimary) return;
      tray.onpointermove = tray.onpointerup = tray.onpointercancel = null;
      if (hasSlid && path.length > 1) add();
    };
  }

  function add() {
    const words = entry.value.split(/[\s,]+/).filter(Boolean);
    spell([]);
    for (const word of words) table.act("word", { word });
  }

  function tick() {
    const { left, isRunning } = table.view;
    const seconds = Math.max(0, Math.ceil(isRunning ? deadline - performance.now() / 1000 : left));
    fill(clock, left !== null && `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, 0)}`);
    clock.classList.toggle("bad", isRunning && seconds <= HURRY_SECONDS);
  }

  function show(view) {
    const { over, isRunning, isDone, isReady, awaited } = view;
    const [open, stage] = [isOpen(), `${[over, isRunning, isDone, awaited]}`];
    deadline = performance.now() / 1000 + view.left;
    tick(table.scores.append(clock));
    const list = h("p.pool", {}, view.found.map((word) => h("span", {}, word)).reverse());
    fill(found, over ? table.words(view, light) : list);
    // Another racer's word must not disturb one that is being traced.
    if (stage === before) return;
    before = stage;
    [path, entry.value] = [[], ""];
    draw();
    offer(controls, { entry: open, add: open });
    const [start, hint] = [!(isReady || isDone), open && !view.shared];
    offer(buttons, { start, turn: open, hint, pause: open, done: open, again: over });
    const waiting = start
      ? "The dice show when the clock runs."
      : `Waiting for ${awaited.join(", ") || "the others"}.`;
    const text = open ? `Find words of ${view.shortest} letters or more.` : waiting;
    table.say({ text: view.summary ?? text }, over ? "good" : "");
    if (open && matchMedia("(pointer: fine)").matches) entry.focus();
  }

  // Alone, the clock stops for whoever looks away.
  const leave = () =>
    isOpen() && !table.view.shared && api(`games/${table.id}/pause`, {}, { keepalive: true });
  addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
  onKeys(({ key }) => /^\S$/.test(key) && entry.focus(), signal);
  const ticking = setInterval(tick, 250);
  signal.addEventListener("abort", () => leave(clearInterval(ticking)));
  table.open({
    stage: tray,
    controls: [controls, buttons].map((group) => h(".buttons", {}, Object.values(group))),
    notes: found,
    help: HELP,
    show,
  });
}
