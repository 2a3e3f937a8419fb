// A game turn by turn, with its analysis. The study adds to it, and a replay is this alone.

import { Board, tileNode } from "./board.js";
import { button, fill, h, onKeys, svg } from "./dom.js";

const SAID = { pass: "pass", taken_back: "challenged off", challenge_bonus: "challenge bonus" };
const METHODS = { equity: "of equity", simulation: "in a simulation" };
const WIDTHS = ["35%", "12%", "23%", "17%", "15%"];
const BLUNDER = 15;

const percent = (win) => (win == null ? "" : `${Math.round(win * 100)}%`);
const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
const said = (event) => SAID[event.kind] ?? event.notation;
const isRough = (finding) => finding?.method === "endgame" && !finding.exact;
const lost = (it) => (it?.lost == null ? "" : (isRough(it) ? "~" : "") + it.lost.toFixed(1));
const table = (name) => h("table", { "aria-label": name }, h("thead", {}, h("tr")), h("tbody"));

/** What is the same is left, so that it keeps its focus and is not read out again. */
export const update = (node, fresh) => fresh.isEqualNode(node.firstChild) || fill(node, fresh);

/** Changes only the text of its rows, so that new findings cost no tap and no focus. */
function patch(node, headings, rows, chosen, onpick) {
  const heading = (text, col) => h("th.faint", { "--width": WIDTHS[col] }, text);
  const body = node.tBodies[0];
  fill(node.tHead.rows[0], headings.map(heading));
  node.hidden = !rows.length;
  while (body.rows.length > rows.length) body.deleteRow(-1);
  rows.forEach((texts, at) => {
    const cells = () => texts.map((_, col) => h("td", {}, !col && button("")));
    const row = body.rows[at] ?? body.appendChild(h("tr", {}, cells()));
    Object.assign(row, { onclick: () => onpick(at), ariaCurrent: at === chosen });
    for (const [col, cell] of [...row.cells].entries())
      (cell.firstElementChild ?? cell).textContent = texts[col];
  });
}

export class Viewer {
  at = 0;
  header = h("header.row");
  title = h("h1.grow");
  scores = h(".scores.row");
  rack = h("");
  chart = svg("svg.chart", { role: "img" });
  verdict = h(".verdict", { role: "status" });
  moves = table("Best moves");
  details = h("");
  turns = table("Turns");
  about = h("p.faint");

  constructor(root, signal) {
    this.board = new Board({ onchange: () => this.onlay(), onenter: () => this.onenter(), signal });
    const step = (sign, name, by) =>
      button(sign, () => this.go(this.at + by), { "aria-label": name });
    const steps = [step("‹", "Previous turn", -1), this.chart, step("›", "Next turn", 1)];
    this.side = h(".stack.side", {}, h(".steps.row", {}, steps), this.verdict, this.moves);
    this.side.append(this.details, this.turns, this.about);
    const main = h(".stack.main", {}, this.board.element, this.rack);
    this.root = fill(root, fill(this.header, this.title), this.scores, main, this.side);
    root.classList.add("study");
    this.chart.onpointerdown = this.chart.onpointermove = ({ buttons, clientX }) => {
      const { left, width } = this.chart.getBoundingClientRect();
      if (buttons) this.go(Math.floor(((clientX - left) / width) * this.game.turns.length));
    };
    onKeys((event) => {
      const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: Infinity };
      if (!(event.key in to)) return;
      event.preventDefault();
      this.go(to[event.key]);
    }, signal);
  }

  get turn() {
    return this.game.turns[this.at];
  }

  /** The listed move that is on the board: the one picked, or at the end the best. */
  get shown() {
    const { finding, events } = this.turn;
    const isShown = (it) => (this.picked ? it.move === this.picked : it.made || !events.length);
    return finding?.moves.find(isShown);
  }

  show(game, at) {
    Object.assign(this, { game, at: Math.max(0, Math.min(at, game.turns.length - 1)) });
    const { words, lexicon } = game;
    const isOther = lexicon && lexicon.toLowerCase() !== words?.toLowerCase();
    const own = `, not the game's own ${lexicon}. The words that stood on its board count as valid`;
    fill(this.title, game.title);
    fill(this.about, `Word list: ${words ?? "the one given"}`, isOther && own, ".");
    this.picked = null;
    this.draw();
    this.onturn();
  }

  go(at) {
    if (Math.max(0, Math.min(at, this.game.turns.length - 1)) !== this.at) this.show(this.game, at);
  }

  pick(move) {
    this.picked = move.move;
    this.draw();
  }

  onturn() {
    const tiles = this.turn.rack.map((it) => h("button", { inert: "" }, tileNode(it)));
    fill(this.rack, h(".rack", {}, tiles));
  }

  /** A seat's chance after a turn. Among more than two, only that of the mover is known. */
  chance({ seat, finding }, asked) {
    if (finding?.win == null || seat === asked) return finding?.win;
    return this.game.names.length === 2 ? 1 - finding.win : null;
  }

  drawBoard(rack, isBusy) {
    const { tiles, laid } = this.turn;
    const isPlayed = laid.length > 0 && (!this.picked || this.shown?.made === true);
    const ghosts = isBusy ? [] : isPlayed ? laid : (this.shown?.laid ?? []);
    this.board.element.classList.toggle("played", isPlayed);
    this.board.show({ ...this.game.layout, tiles, ghosts, rack });
  }

  draw() {
    const [{ names, turns }, { finding, events, unseen, bag, whole }] = [this.game, this.turn];
    const score = (name, seat) => {
      const sure = turns.filter((it) => it.seat === seat && !isRough(it.finding));
      const total = sure.reduce((sum, it) => sum + (it.finding?.lost ?? 0), 0);
      const facts = [
        percent(names.length < 3 ? this.chance(this.turn, seat) : null),
        total && `lost ${total.toFixed(0)}`,
      ];
      return h(".score", { "aria-current": seat === this.turn.seat && !this.turn.over }, [
        [h("bdi", {}, name), h("b", {}, (turns[this.at + 1] ?? this.turn).scores[seat])],
        h("span", {}, facts.filter(Boolean).join(" · ")),
      ]);
    };
    fill(this.scores, names.map(score));
    this.drawBoard();
    this.drawChart();
    const warnings = (this.turn.warnings ?? []).map((it) => h("p.bad", {}, it));
    update(this.verdict, h("", {}, this.sentences(), warnings));

    const moves = finding?.moves ?? [];
    const isEndgame = moves.some((it) => "spread" in it);
    const moveRow = (it) => [
      it.move + (it.invalid_words.length ? "*" : "") + (it.made ? " ✓" : ""),
      it.score,
      it.leave,
      isEndgame ? ("spread" in it ? signed(it.spread) : "") : it.equity.toFixed(1),
      (it.exact === false ? "~" : "") + percent(it.win),
    ];
    const headings = ["Move", "Pts", "Leave", isEndgame ? "Spread" : "Equity", "Win"];
    const pick = (at) => this.pick(moves[at]);
    patch(this.moves, headings, moves.map(moveRow), moves.indexOf(this.shown), pick);
    const turnRow = ({ events: [event], seat, finding }, at) => [
      ...[`${at + 1}. ${said(event)}`, event.score, names[seat]],
      ...[lost(finding), percent(finding?.win)],
    ];
    const rows = turns.slice(0, -1).map(turnRow);
    const go = (at) => {
      this.go(at);
      this.root.scrollIntoView();
    };
    patch(this.turns, ["Turn", "Pts", "Player", "Lost", "Win"], rows, this.at, go);

    const sequel = this.shown?.sequel?.join(", ");
    const pool = Object.entries(unseen).map(([tile, count]) => tile.repeat(count));
    const details = [
      sequel && h("p", {}, `Then ${sequel}.`),
      events.flatMap((it) => it.notes).map((note) => h("p.card.note", {}, note)),
      whole && h("p.faint", {}, `${bag} in the bag. Unseen: ${pool.join(" ")}`),
    ];
    update(this.details, h(".stack", {}, details));
  }

  sentences() {
    const { events, finding, seat, over, whole, typed } = this.turn;
    const name = (at) => h("bdi", {}, this.game.names[at]);
    const told = (it, at) => [
      [at > 0 && "; ", (!at || it.player !== seat) && [name(it.player), ": "]],
      [h("b", {}, said(it)), it.score !== 0 && ` ${signed(it.score)}`],
    ];
    if (over) return h("p", {}, "The game is over.");
    if (!events.length) return h("p", {}, name(seat), " to play", typed && `, with ${typed}`, ".");
    const wins = finding?.win_lost >= 0.005 ? `, and ${percent(finding.win_lost)} of the wins` : "";
    const how = METHODS[finding?.method] ?? "of the spread";
    const loss = `Lost ${lost(finding)} ${how}${wins}. Best: ${finding?.best}.`;
    const unjudged = whole ? "Not judged." : "The rack is not known whole.";
    const judged = finding?.lost || wins ? ["p.bad", loss] : ["p.good", "No move was better."];
    const [look, text] = finding?.lost == null ? ["p.faint", unjudged] : judged;
    const rack = whole && h("span.faint", {}, ` from ${typed}`);
    return [h("p", {}, `${this.at + 1}. `, events.map(told), rack), h(look, {}, text)];
  }

  drawChart() {
    const { names, turns } = this.game;
    const [x, y] = [(at) => `${(100 * (at + 0.5)) / turns.length}%`, (win) => `${92 - 84 * win}%`];
    const seats = names.length === 2 ? [0] : [...names.keys()];
    const known = (seat) =>
      turns.map((it, at) => [at, this.chance(it, seat)]).filter(([, win]) => win != null);
    const step = ([at, win], index, all) => {
      const [before, loss] = [all[index - 1] ?? [at, win], turns[at].finding];
      const isBlunder = loss.lost >= BLUNDER || loss.win_lost >= BLUNDER / 100;
      return [
        svg("line", { x1: x(before[0]), y1: y(before[1]), x2: x(at), y2: y(win) }),
        svg("circle", { cx: x(at), cy: y(win), r: isBlunder ? 4 : 2, class: isBlunder && "bad" }),
      ];
    };
    const curve = (name, seat) => {
      const isDrawn = seats.includes(seat);
      const place = { x: `${isDrawn * 24 * seat + 2}%`, y: isDrawn ? 14 : "92%" };
      const label = svg("text", place, name);
      return svg("g", { "--seat": isDrawn * seat }, label, isDrawn && known(seat).map(step));
    };
    const chances = (seat) => known(seat).map(([, win]) => percent(win));
    const told = (seat) => `Chance to win by turn, ${names[seat]}: ${chances(seat).join(", ")}.`;
    this.chart.ariaLabel = seats.map(told).join(" ");
    this.chart.parentNode.hidden = turns.length < 2;
    fill(this.chart, [
      svg("line", { x2: "100%", y1: "50%", y2: "50%" }),
      svg("line", { x1: x(this.at), x2: x(this.at), y2: "100%", "--width": "10px" }),
      names.map(curve),
    ]);
  }
}
