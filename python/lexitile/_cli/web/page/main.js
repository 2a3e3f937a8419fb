// Picks the screen that the address names. A screen's signal aborts when it is left.

import { toast } from "./api.js";
import { button, fill, h } from "./dom.js";
import { gameScreen } from "./game.js";
import { homeScreen } from "./home.js";
import { studyScreen } from "./study.js";
import { seatsGame } from "./table.js";

const SCREENS = { "#/game": gameScreen, "#/study": studyScreen };
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const [, name, ...parts] = (seatsGame ? `#/game/${seatsGame}` : location.hash).split("/");
  const root = h(".screen");
  fill(document.querySelector("main"), root);
  try {
    await (SCREENS[`#/${name}`] ?? homeScreen)(root, parts, leaving.signal);
  } catch (error) {
    const home = !seatsGame && name && h("a.button", { href: "#/" }, "Home");
    fill(root, h("h1", {}, error.message), button("Try again", route), home);
  }
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason.name !== "AbortError") toast(event.reason.message);
  if (event.reason.name === "AbortError" || event.reason.status) event.preventDefault();
});
addEventListener("hashchange", route);
route();
