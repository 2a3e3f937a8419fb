// The page that `replay` writes, which holds its game and has no server.

import { h } from "./dom.js";
import { Viewer } from "./study-view.js";

const game = JSON.parse(document.getElementById("game").textContent);
document.title = game.title;
new Viewer(document.querySelector("main").appendChild(h(".screen"))).show(game, 0);
