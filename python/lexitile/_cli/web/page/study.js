import { h } from "./dom.js";

/** The study's part of the home screen. */
export const studyHome = async () => h("section");

/** The screen of `#/study/...`. */
export async function studyScreen(_root, _parts, _signal) {}
