// What the three games share: the line to the server, and the frame around the board.

import { api, toast } from "./api.js";
import { ask, button, dialog, fill, folded, h } from "./dom.js";

export const TITLES = { crossword: "Crossword", dice: "Boggle", tiles: "Shortcut Scrabble" };
/** The game of a seat's link, which leads nowhere else. */
export const seatsGame = /^\/(\w+)-/.exec(location.pathname)?.[1];

export class Table {
  scores = h(".scores.row.grow");
  message = h("p.message", { role: "status", tabindex: 0 });
  queue = Promise.resolve();

  constructor(root, id, view, signal) {
    Object.assign(this, { root, id, view, signal });
  }

  /** Lays the screen out, and calls `show(view)` now and for each later step. */
  open({ stage, controls, notes, help, show }) {
    const { game, aim } = this.view;
    const explain = () => dialog(TITLES[game], () => [aim, ...help].map((it) => h("p", {}, it)));
    const home = h("a.button.quiet", { href: "#/", "aria-label": "Home" }, "←");
    const more = button("?", explain, { class: "quiet", "aria-label": "Help" });
    this.root.className = `screen table ${game}`;
    fill(this.root, [
      h("header.row", {}, !seatsGame && home, this.scores, more),
      [h("h1.unseen", {}, TITLES[game]), h(".stage", {}, stage), this.message],
      h(".controls.stack", {}, controls),
      h(".notes.stack", { tabindex: 0 }, notes),
    ]);
    this.show = (view) => {
      const score = ([name, points], seat) =>
        h(".score", { "aria-current": seat === view.turn }, h("bdi", {}, name), h("b", {}, points));
      fill(this.scores, view.players?.map(score));
      show(view);
    };
    this.show(this.view);
    this.listen().catch((error) => this.say({ text: error.message, ok: false }));
  }

  say({ text, ok = true }, look = "") {
    this.message.className = `message ${ok ? look : "bad"}`;
    // Of news that does not fit, the latest shows.
    fill(this.message, text).scrollTop = ok && !look ? this.message.scrollHeight : 0;
  }

  /** Asks until the server answers. That is safe, since no request counts twice. */
  async request(path, body) {
    for (let isLost = false; ; isLost = true) {
      // A network that went away may never say so.
      const attempt = new AbortController();
      setTimeout(() => attempt.abort(), 30_000);
      if (!body) this.signal.onabort = () => attempt.abort();
      try {
        const view = await api(`games/${this.id}${path}`, body, { signal: attempt.signal });
        if (isLost) toast("");
        return view;
      } catch (error) {
        if (error.status < 500 || (error.status && body) || this.signal.aborted) throw error;
        toast("The server does not answer. Trying again…");
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  /** A running clock is news even within a step. */
  take(view) {
    if (view.step < this.view.step || (view.step === this.view.step && !view.isRunning)) return;
    this.view = view;
    this.show(view);
  }

  /** A hidden tab does not ask, since a browser has only six connections for all of them. */
  async listen() {
    while (!this.signal.aborted) {
      if (document.hidden)
        await new Promise((seen) => addEventListener("visibilitychange", seen, { once: true }));
      else this.take(await this.request(`?after=${this.view.step}`));
    }
  }

  /** Does a deed after those before it, shows what came of it, and gives the reply. */
  act(deed, details, isQuiet) {
    const body = { step: this.view.step, ...details };
    const done = this.queue.then(async () => {
      // 409 is for a deed that was done already, or was overtaken. `listen` brings the news.
      const view = await this.request(`/${deed}`, body).catch((error) => {
        if (error.status !== 409) this.say({ text: error.message, ok: false });
      });
      if (view) this.take(view);
      if (view?.reply.text && !(isQuiet && view.reply.ok)) this.say(view.reply);
      return view?.reply ?? {};
    });
    this.queue = done.catch(() => {});
    return done;
  }

  button = (label, deed, look) => button(label, () => this.act(deed), { class: look });

  /** A button for what cannot be taken back. */
  grave = (label, deed) =>
    button(label, async () => (await ask(`${label}?`, "Yes")) && this.act(deed));

  /** The words of a finished game. A tap on one gives its answer to `draw`. */
  words({ groups, answers }, draw) {
    const word = (it) =>
      button([it, " ", h("small.faint", {}, answers[it][0])], () => {
        draw(answers[it][1]);
        this.root.scrollIntoView();
      });
    return groups.map(([title, all]) => folded(title, all.length <= 20, ".buttons", all, word));
  }
}

/** Shows just those of some nodes, by name, that `wanted` has as true. */
export function offer(nodes, wanted) {
  for (const [name, node] of Object.entries(nodes)) {
    // A tap that was meant for the last main button must not reach what takes its place.
    if (!node.hidden && !wanted[name] && node.matches(".primary"))
      node.parentNode.animate({ pointerEvents: ["none", "none"] }, 400);
    // The focus goes to the news, where a second Enter does nothing.
    if (node === document.activeElement && !wanted[name])
      document.querySelector(".message").focus({ preventScroll: true });
    node.hidden = !wanted[name];
  }
}
