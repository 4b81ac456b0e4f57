// Draws the game's parts: a name, a die, a slice, and a revealed play.

import { el, faceText } from "./dom.js";

const SPACES = [2, 3, 4, 5, 6, 7];

export const nameTag = (name) => el("span", { class: "name" }, el("bdi", {}, name));

export const die = (face) => el("span", { class: "die" }, faceText(face));

export const wordmark = () => el("span", { class: "wordmark", role: "img", "aria-label": "Spuddle" }, [..."SPUDDLE"].map(die));

export const tinted = (colour) => (colour ? { "--colour": `var(--${colour})` } : {});

/** One row of spaces for each slice. The piece of a `shown` play blinks, and a joker is square. */
export function slice({ pieces, put_away: putAway = 0, shown, slices = 1 }) {
  const placed = (shown?.piece ? [...pieces, shown.piece] : pieces).slice(putAway);
  const spaces = Array.from({ length: slices }, (_, row) => SPACES.map((number) => {
    const piece = placed.filter(({ space }) => space === number)[row];
    const marks = piece ? ["covered", piece.joker && "joker", piece === shown?.piece && "new"] : [];
    return el("span", { class: ["space", ...marks].filter(Boolean).join(" ") }, number);
  }));
  const covered = placed.map(({ space }) => space).sort().join(", ") || "nothing";
  return el("span", { class: "slice", role: "img", "aria-label": `Covered: ${covered}` }, spaces.flat());
}

/** A length, `who` played it, the word if it may be shown, and what came of it. */
export function play({ length, word, outcome, verdict }, ...who) {
  return el("li", { class: `play ${outcome}` },
    el("span", { class: "length" }, length || "–"),
    el("span", { class: "who" }, ...who),
    el("span", { class: "said" }, word && el("b", {}, word), el("small", {}, verdict)));
}
