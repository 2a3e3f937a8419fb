// A board and a rack for finger, mouse and keyboard. They know no rule.
// A tile is {letters, points, blank}, and on the board it also has {row, col}.

import { button, dialog, fill, h, onKeys } from "./dom.js";

const PREMIUMS = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const isAt = (a, b) => a?.row === b.row && a?.col === b.col;
const alike = (a, b) =>
  a.blank === b.blank && (a.blank || (a.letters === b.letters && a.points === b.points));
const spoken = (tile) => (tile.blank ? `blank ${tile.letters}` : `${tile.letters} ${tile.points}`);

export function tileNode(tile, look) {
  const properties = { class: look, "data-blank": tile.blank, "--length": tile.letters.length };
  properties["data-points"] = !tile.blank && tile.points;
  return h("span.tile", properties, tile.letters !== "?" && tile.letters);
}

/** Redraws a square or a slot only if it changed, so that a finger on it loses nothing. */
function paint(node, name, tile, look) {
  if (same(node.painted, [tile, look])) return;
  node.painted = [tile, look];
  node.ariaLabel = [name, tile && spoken(tile)].filter(Boolean).join(", ") || "empty";
  fill(node, tile && tileNode(tile, look));
}

export class Board {
  element = h(".board", { role: "grid", "aria-label": "Board" });
  rackElement = h(".rack", { role: "group", "aria-label": "Rack" });
  /** The rack in its order. A piece that is laid has `at`, and keeps its slot. */
  pieces = [];
  cells = [];
  /** Where typed and tapped tiles go, while `aimed`. */
  cursor = { row: 0, col: 0 };

  /** `onchange` is called when the user has changed `laid`, and `onenter` for the Enter key. */
  constructor({ onchange, onenter, signal } = {}) {
    Object.assign(this, { onchange, onenter });
    this.element.onkeydown = (event) => this.key(event);
    // While the arrow shows, letters go there from anywhere.
    onKeys((it) => this.aimed && /^\S$/.test(it.key) && this.key(it, this.focus()), signal);
    for (const node of [this.element, this.rackElement]) {
      node.onpointerdown = (event) => this.drag(event);
      // Or Chrome takes a quick drag for a fling, and swallows the next tap.
      node.ontouchmove = () => !document.querySelector(".flying");
    }
  }

  /**
   * Takes {premiums, centre, alphabet, tiles, fresh, ghosts, rack}. `fresh` and `ghosts` are tiles
   * to mark and to draw faintly. With no `rack` it is a picture, and with "any" all letters are there.
   */
  show(state) {
    const before = this.state;
    this.state = { tiles: [], fresh: [], ghosts: [], alphabet: [], ...state };
    this.isFree = state.rack === "any";
    if (!same(before?.premiums, state.premiums)) this.build();
    if (!same(before?.tiles, this.state.tiles)) this.aimed = false;
    const drawn = [...(this.isFree ? state.alphabet : (state.rack ?? []))];
    const kept = this.pieces.filter((piece) => {
      if (piece.at && this.fixedAt(piece.at)) return false;
      if (piece.isCopy) return this.isFree;
      const index = drawn.findIndex((tile) => same(tile, piece.tile));
      return index >= 0 && drawn.splice(index, 1);
    });
    this.pieces = [...kept, ...drawn.map((tile) => ({ tile }))];
    this.draw();
  }

  get laid() {
    return this.pieces.filter((piece) => piece.at).map(({ tile, at }) => ({ ...tile, ...at }));
  }

  /** Takes all tiles back, and lays these. It calls no `onchange`. */
  lay(tiles = []) {
    for (const piece of this.pieces) this.lift(piece);
    for (const tile of tiles) {
      const piece = this.pieces.find((it) => !it.at && alike(it.tile, tile));
      if (piece) this.put(piece, tile, tile.letters);
    }
    this.aimed = false;
    this.draw();
  }

  aim({ row, col }, down = this.down) {
    Object.assign(this, { cursor: { row, col }, down, aimed: true, typed: "" });
    this.draw();
  }

  focus = () => this.cellAt(this.cursor).focus({ preventScroll: true });

  shuffle() {
    for (const piece of this.pieces) piece.order = Math.random();
    this.pieces.sort((a, b) => a.order - b.order);
    this.draw();
  }

  build() {
    const { premiums, centre = [0, 0] } = this.state;
    this.cursor = { row: centre[0], col: centre[1] };
    this.cells = premiums.map((symbols, row) =>
      [...symbols].map((symbol, col) => {
        // The squares of a single row are numbered from 0.
        const [number, premium] = [premiums.length > 1 ? row + 1 : "", PREMIUMS[symbol]];
        const letter = number ? String.fromCharCode(65 + col) : `${col}`;
        const label = same(this.state.centre, [row, col]) ? "★" : premium;
        const data = { "data-premium": premium, "data-label": label, "data-col": letter };
        const onclick = () => this.tap({ row, col });
        const cell = h(".cell", { role: "gridcell", ...data, onclick });
        const name = [letter + number, premium].filter(Boolean).join(" ");
        return Object.assign(cell, { square: { row, col }, name });
      }),
    );
    const rows = this.cells.map((cells, row) => h("", { role: "row", "data-row": row + 1 }, cells));
    fill(this.element, rows).style.setProperty("--cols", premiums[0].length);
  }

  draw() {
    const { fresh, ghosts, rack } = this.state;
    const [laid, hasFocus] = [this.laid, this.element.contains(document.activeElement)];
    for (const cell of this.cells.flat()) {
      const here = (tile) => isAt(tile, cell.square);
      const [own, fixed] = [laid.find(here), this.fixedAt(cell.square)];
      const look = own ? "laid" : fixed ? fresh.some(here) && "fresh" : "ghost";
      paint(cell, cell.name, own ?? fixed ?? ghosts.find(here), look);
      cell.tabIndex = here(this.cursor) ? 0 : -1;
      cell.dataset.aim = here(this.cursor) && this.aimed && rack ? (this.down ? "↓" : "→") : "";
    }
    if (hasFocus) this.focus();
    const [pieces, slots] = [this.pieces.filter((it) => !it.isCopy), this.rackElement.children];
    if (slots.length !== pieces.length) {
      const slot = () => button("", (event) => this.pick(event.currentTarget.piece));
      fill(this.rackElement, pieces.map(slot)).classList.toggle("free", this.isFree);
    }
    pieces.forEach((piece, index) => {
      paint(slots[index], "", piece.at ? null : piece.tile);
      Object.assign(slots[index], { piece, ariaPressed: piece === this.picked });
    });
  }

  cellAt = ({ row, col }) => this.cells[row]?.[col];
  fixedAt = (square) => this.state.tiles.find((tile) => isAt(tile, square));
  pieceAt = (square) => this.pieces.find((piece) => isAt(piece.at, square));
  isEmpty = (it) => this.cellAt(it) && !this.fixedAt(it) && !this.pieceAt(it);
  next = ({ row, col }) => (this.down ? { row: row + 1, col } : { row, col: col + 1 });
  /** The first empty square from here on, if there is one. */
  skip = (it) => this.cellAt(it) && (this.isEmpty(it) ? it : this.skip(this.next(it)));

  put(piece, { row, col }, letters) {
    const moved = this.isFree && !piece.isCopy ? { tile: piece.tile, isCopy: true } : piece;
    if (moved !== piece) this.pieces.push(moved);
    Object.assign(moved, { at: { row, col, letters }, time: performance.now() });
    this.picked = null;
  }

  lift(piece) {
    piece.at = this.picked = null;
    if (piece.isCopy) this.pieces = this.pieces.filter((it) => it !== piece);
  }

  changed() {
    this.draw();
    this.onchange?.();
  }

  /** Lays a piece for the user, who first names a blank. */
  async place(piece, square, letters = piece.at?.letters ?? piece.tile.letters) {
    const named = letters === "?" ? await this.nameBlank() : letters;
    if (!named || !this.isEmpty(square)) return this.draw();
    this.put(piece, square, named);
    this.cursor = (this.aimed && this.skip(square)) || square;
    this.changed();
  }

  nameBlank() {
    const names = this.state.alphabet.filter((it) => !it.blank).map((it) => it.letters);
    return dialog("The blank stands for", (close) => {
      const onkeydown = (event) => {
        if (names.includes(event.key.toUpperCase())) close(event.key.toUpperCase());
      };
      const choices = names.map((name) => button(name, () => close(name)));
      return h(".letters", { onkeydown }, choices);
    });
  }

  /** A tap on the rack. */
  pick(piece) {
    if (piece.at) return this.tap(piece.at);
    if (this.aimed && this.isEmpty(this.cursor)) return this.place(piece, this.cursor);
    this.picked = this.picked === piece ? null : piece;
    this.draw();
  }

  /** A tap on the board. Those on the cursor turn it down, and then put it away. */
  tap({ row, col }) {
    const [square, piece] = [{ row, col }, this.pieceAt({ row, col })];
    const isAgain = this.aimed && isAt(this.cursor, square);
    Object.assign(this, { cursor: square, typed: "" });
    if (piece) return this.changed(this.lift(piece));
    if (this.picked) return this.place(this.picked, square);
    this.aimed = this.isEmpty(square) && !(isAgain && this.down);
    this.down = isAgain && this.cells.length > 1;
    this.draw();
  }

  key(event) {
    const [key, { row, col }] = [event.key, this.cursor];
    // On Windows, AltGr is Ctrl with Alt.
    if ((event.ctrlKey && !event.altKey) || event.metaKey || !this.state.rack) return;
    const last = this.pieces.filter((piece) => piece.at).sort((a, b) => b.time - a.time)[0];
    if (ARROWS[key]) {
      this.aim(this.cells[row + ARROWS[key][0]]?.[col + ARROWS[key][1]]?.square ?? this.cursor);
    } else if (key === " ") this.aim(this.cursor, !this.down && this.cells.length > 1);
    else if (key === "Enter") this.onenter?.();
    else if (key === "Backspace" || key === "Delete") {
      if (last) this.tap((this.pieceAt(this.cursor) ?? last).at);
    } else if (key === "Escape") this.changed(this.lay());
    else if (key.length === 1) this.type(key, last);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Real tiles come before blanks. A letter may finish the last tile, as H does C. */
  type(key, last) {
    const { alphabet } = this.state;
    const isName = (name) => alphabet.some((tile) => tile.letters === name);
    const find = (name) => {
      const free = this.pieces.filter((piece) => !piece.at);
      const exact = free.find((piece) => piece.tile.letters === name);
      const longer = free.find((piece) => piece.tile.letters.startsWith(name));
      return exact ?? longer ?? (isName(name) && free.find((piece) => piece.tile.blank));
    };
    let letters = key.toUpperCase();
    if (last && this.typed && isName(this.typed + letters)) {
      letters = this.typed + letters;
      this.tap(last.at);
    }
    const [next, piece, square] = [this.next(this.cursor), find(letters), this.skip(this.cursor)];
    if (this.fixedAt(this.cursor)?.letters === letters && this.cellAt(next)) return this.aim(next);
    Object.assign(this, { aimed: true, typed: piece && square && letters });
    if (this.typed) this.place(piece, square, piece.tile.blank ? letters : piece.tile.letters);
  }

  /** Follows a pointer that went down on a piece. Under a finger the tile rides above it. */
  drag(down) {
    const source = down.target.closest(".cell, button");
    const piece = source?.square ? this.pieceAt(source.square) : source?.piece;
    if (!piece || (piece.at && !source.square) || down.button || !down.isPrimary) return;
    const [wobble, rise] = down.pointerType === "touch" ? [14, 44] : [6, 0];
    const over = new AbortController();
    const flying = h(".flying", {}, tileNode({ ...piece.tile, ...piece.at }));
    let target;
    const follow = (event) => {
      const { clientX: x, clientY: y, pointerId } = event;
      const isFar = Math.hypot(x - down.clientX, y - down.clientY) > wobble;
      if (pointerId !== down.pointerId || !(isFar || flying.isConnected)) return;
      if (!flying.isConnected) document.body.append(flying);
      flying.style.translate = `${x}px ${y - rise}px`;
      target?.classList.remove("target");
      target = document.elementFromPoint(x, y)?.closest(".rack button");
      target ??= document.elementFromPoint(x, y - rise)?.closest(".cell");
      target?.classList.add("target");
      source.classList.add("dragged");
    };
    const drop = (event) => {
      if (event.pointerId !== down.pointerId) return;
      over.abort();
      if (!flying.isConnected) return;
      flying.remove();
      source.classList.remove("dragged");
      target?.classList.remove("target");
      if (event.type === "pointercancel" || target === source) return;
      this.aimed = false;
      if (target?.square) return this.place(piece, target.square);
      if (target && !this.isFree) {
        const slot = this.pieces.indexOf(target.piece);
        this.pieces.splice(slot, 0, ...this.pieces.splice(this.pieces.indexOf(piece), 1));
      }
      this.changed(this.lift(piece));
    };
    addEventListener("pointermove", follow, { signal: over.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, drop, { signal: over.signal });
  }
}
