// The study's screen: the viewer, with what changes a study and what analyses it.

import { api, toast } from "./api.js";
import { ask, button, dialog, fill, h } from "./dom.js";
import { labelled, VERBATIM } from "./form.js";
import { update, Viewer } from "./study-view.js";

const MOVES = { Pass: "-", "Challenged off": "--", "Challenge failed": "(challenge)" };
const TYPED = { ...VERBATIM, autocapitalize: "characters" };
/** When each depth of the analysis comes: for the turn that is shown, and for the others. */
const ORDER = { shown: [0, 2, 3, 5], other: [1, 4, 6] };

export async function createStudy(choices, data = new Blob(), how = "assign") {
  const { id } = await api(`studies?choices=${encodeURIComponent(JSON.stringify(choices))}`, data);
  location[how](`#/study/${id}`);
}

export class Editor extends Viewer {
  saving = Promise.resolve();
  isAnalysing = true;
  rackText = h("input", { ...TYPED, onchange: () => this.setRack() });
  moveText = h("input", { ...TYPED, placeholder: "8D WORD", oninput: () => this.enter([]) });
  submit = h("button.primary");
  preview = h("p", { role: "status" });
  note = h("textarea", { rows: 2, maxlength: 5000 });
  lines = h(".lines");
  tools = h("");
  toggle = button("", () => this.analyse(!this.isAnalysing));

  constructor(root, signal, id, game, at) {
    super(root, signal);
    Object.assign(this, { id, signal, path: `studies/${id}` });
    this.isSettingUp = game.can_set_up && !game.turns[0].typed;
    const fields = [labelled("Rack", this.rackText), labelled("Move", this.moveText)];
    const form = h("form.row", {}, fields, this.submit);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.onenter();
    };
    this.entry = h(".stack.entry", {}, this.preview, form, this.tools);
    const home = h("a.button.quiet", { href: "#/", "aria-label": "Home" }, "←");
    fill(this.header, [home, this.title, this.toggle, button("More", () => this.more())]);
    this.verdict.before(this.lines);
    this.moves.after(this.entry);
    this.details.after(labelled("Your note", this.note));
    this.rack.append(this.board.rackElement);
    this.board.element.onclick = this.board.element.onkeyup = () => this.drawBoard();
    signal.addEventListener("abort", () => this.analyse(false));
    this.show(game, at);
  }

  /** Changes go one at a time, and each `deed()` is asked for once the last one is shown. */
  change(deed, then = (game) => this.show(game, Infinity)) {
    const send = async () => {
      const { line, revision } = this.game;
      const asked = deed();
      if (!asked) return;
      try {
        const game = await api(`${this.path}/change`, { line, revision, turn: this.at, ...asked });
        this.game.revision = game.revision;
        toast("");
        if (!this.signal.aborted) then?.(game);
      } catch (error) {
        toast(error.message);
        if (error.status === 409) this.show(await api(`${this.path}/0`), this.at);
        else if (asked.do === "set_up") this.board.lay(this.turn.tiles);
      }
    };
    this.saving = this.saving.then(send, send);
  }

  onturn() {
    const [{ game, turn, at, isSettingUp }, isLast] = [this, !this.turn.events.length];
    this.board.lay(isSettingUp ? turn.tiles : []);
    this.enter([], "");
    Object.assign(this.rackText, { value: turn.typed, disabled: turn.over });
    this.root.classList.toggle("setting-up", isSettingUp);
    fill(this.submit, isSettingUp ? "Done" : isLast ? "Add" : "Try");
    const number = (value) => h("input", { type: "number", value, onchange: () => this.onlay() });
    const scores = turn.scores.map((it, at) => labelled(`Score of ${game.names[at]}`, number(it)));
    const tool = (label, deed) => button(label, () => this.change(() => deed));
    const tools = Object.entries(MOVES).map(([label, move]) => tool(label, { do: "move", move }));
    if (game.can_undo) tools.push(tool("Undo", { do: "undo" }));
    update(this.tools, h(".buttons", {}, isSettingUp ? scores : isLast && tools));
    const tab = ([fork, label], line) => {
      const go = async () => {
        await this.saving;
        const other = await api(`${this.path}/${line}`, null, { signal: this.signal });
        this.show(other, line ? fork : game.forks[game.line][0]);
      };
      return button(label, go, { class: line === game.line && "primary" });
    };
    update(this.lines, h(".buttons", {}, game.forks.map(tab)));
    this.lines.hidden = game.forks.length < 2;
    this.note.value = turn.note;
    const noted = () => ({ do: "note", note: turn.note, line: game.line, turn: at });
    const save = () => this.change(noted, null);
    this.note.oninput = this.note.onchange = ({ type }) => {
      turn.note = this.note.value;
      clearTimeout(turn.typing);
      turn.typing = type === "change" ? save() : setTimeout(save, 500);
    };
    this.analyse(this.isAnalysing);
    history.replaceState(null, "", `#/study/${this.id}/${game.line}/${at + 1}`);
  }

  drawBoard() {
    const [{ rack, whole, over, events }, { board }] = [this.turn, this];
    if (this.isSettingUp) return board.show({ ...this.game.layout, rack: "any" });
    const held = over ? undefined : whole || events.length ? rack : "any";
    super.drawBoard(held, board.aimed || board.laid.length > 0);
  }

  /** The move to be made is these tiles, or else the text. */
  enter(laid, text = this.moveText.value) {
    const isSheet = !this.turn.events.length && !this.game.line && this.game.is_game;
    this.entry.classList.toggle("first", this.board.laid.length > 0 || isSheet);
    if (text !== this.moveText.value) this.moveText.value = text;
    this.laid = laid;
    fill(this.preview);
    this.drawBoard();
  }

  pick(move) {
    this.board.lay();
    this.enter(move.laid, move.move);
    super.pick(move);
  }

  async onlay() {
    if (this.isSettingUp) {
      const scores = [...this.tools.querySelectorAll("input")].map((it) => Math.trunc(it.value));
      const deed = () => ({ do: "set_up", laid: this.board.laid, scores });
      return this.change(deed, (game) => Object.assign(this, { game }).draw());
    }
    const asked = { line: this.game.line, turn: this.at, laid: this.board.laid };
    this.enter(asked.laid, "");
    const answer = asked.laid.length && (await api(`${this.path}/score`, asked).catch((it) => it));
    if (!answer || asked.laid !== this.laid) return;
    const lacked = answer.invalid_words?.join(", ").toUpperCase();
    this.moveText.value = answer.move ?? "";
    const score = answer.message ?? `${answer.score} points.`;
    fill(this.preview, score, lacked && ` Not in the word list: ${lacked}`);
  }

  onenter() {
    this.change(() => {
      const [rack, move, laid] = [this.rackText.value, this.moveText.value.trim(), this.laid];
      if (rack !== this.turn.typed) return { do: "rack", rack }; // It is refused once more.
      if (this.isSettingUp) return Object.assign(this, { isSettingUp: false }).show(this.game, 0);
      return laid.length ? { do: "move", laid } : move && { do: "move", move };
    });
  }

  /** The user may have begun the move meanwhile. */
  setRack() {
    const deed = { do: "rack", rack: this.rackText.value };
    const then = (game) => {
      const [{ laid, aimed }, text] = [this.board, this.moveText.value];
      Object.assign(this, { game }).draw();
      if (this.isSettingUp) return Object.assign(this.rackText, { value: this.turn.typed });
      this.onturn();
      this.board.lay(laid);
      this.board.aimed = aimed;
      return laid.length ? this.onlay() : this.enter([], text);
    };
    this.change(() => deed, then);
  }

  async more() {
    await this.saving;
    const [{ game, turn }, href] = [this, `api/${this.path}/${this.game.line}/gcg`];
    const cgp = h("textarea", { readonly: "", rows: 4, onfocus: () => cgp.select() }, turn.cgp);
    // The clipboard's newer interface needs HTTPS, which a home network lacks.
    const copy = () => {
      cgp.focus();
      if (document.execCommand("copy")) toast("Copied.");
    };
    const download = `${game.title}.gcg`;
    const alone = game.can_set_up ? "Change the board" : "Study this position alone";
    const wish = await dialog("This study", (close) => [
      game.is_game && h("a.button.primary", { href, download }, "Download the GCG"),
      [labelled("This position as CGP", cgp), button("Copy the CGP", copy)],
      button(alone, () => close("set")),
      game.line > 0 && button("Delete this variation", () => close("drop")),
    ]);
    if (wish === "drop") {
      const back = (main) => this.show(main, game.forks[game.line][0]);
      const isSure = await ask("Delete this variation?", "Delete");
      this.change(() => isSure && { do: "drop" }, back);
    } else if (wish && game.can_set_up) Object.assign(this, { isSettingUp: true }).show(game, 0);
    else if (wish) await createStudy(game.choices, new Blob([turn.cgp]));
  }

  /** Asks for one search after another. The server ends one when its request is dropped. */
  async analyse(isOn) {
    const { game, search, isSettingUp } = Object.assign(this, { isAnalysing: isOn });
    if (!isOn || search?.depth === ORDER.other.length) search?.abort();
    const wishes = game.turns.map(({ finding }, turn) => {
      const depth = (finding?.depth ?? -1) + 1;
      return { turn, depth, order: ORDER[turn === this.at ? "shown" : "other"][depth] };
    });
    const [wish] = wishes.filter((it) => it.order >= 0).sort((a, b) => a.order - b.order);
    fill(this.toggle, isOn ? "Stop" : "Analyse").hidden = isSettingUp || !wish;
    if (!isOn || search || this.toggle.hidden) return;
    this.search = Object.assign(new AbortController(), wish);
    try {
      const [asked, { signal }] = [{ ...wish, line: game.line }, this.search];
      game.turns[wish.turn].finding = await api(`${this.path}/analysis`, asked, { signal });
      this.draw();
    } catch (error) {
      await Promise.allSettled([this.saving]);
      if (error.status === 429) await new Promise((resolve) => setTimeout(resolve, 500));
      else if (error.name !== "AbortError" && game === this.game) {
        toast(error.message);
        this.isAnalysing = false;
      }
    }
    this.search = null;
    this.analyse(this.isAnalysing);
  }
}
