import { fill, h } from "./dom.js";
import { studyHome } from "./study.js";

export async function homeScreen(root) {
  fill(root, h("h1", {}, "lexitile"), await studyHome());
}
