// Draws the recap of a game.

import { el } from "./dom.js";

/** @param {Highlight[]} recap */
export const highlights = (recap) => recap.map(({ title, word, note }) =>
  el("div", {}, el("dt", {}, el("bdi", {}, title)), el("dd", {}, el("b", {}, word), el("small", {}, note))));
