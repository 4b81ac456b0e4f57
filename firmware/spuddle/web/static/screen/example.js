// The example round that the lobby plays over and over, in which one player scores and two clash.

import { classes, html } from "../shared/page.js";
import { SPACES } from "../shared/pieces.js";
import { titled } from "../shared/wording.js";
import { knocks } from "./roll.js";
import { roundBoard } from "./round-board.js";
import { lengths } from "./showdown.js";
import { EXAMPLE } from "./welcome.js";

/**
 * @typedef {object} Step
 * @property {number} seconds
 * @property {string} line
 * @property {string} [onAPad] takes the place of the line if there are pads
 * @property {string} [picked] is the word whose dice stand out
 * @property {number} [beat]
 * @property {Shown[]} [shown] is the first player's play, and then that of the other two
 * @property {number} [inFocus] is the length that has the floor
 * @property {number[]} [covered] are the first player's earlier spaces
 */

/** @param {number} length @returns {Shown} */
const faceDown = (length) => ({ length, jokers: 0, word: null, outcome: null, piece: null, verdict: "" });

/** @type {Shown} */
const SCORES = { ...faceDown(5), word: "crane", outcome: "scored", piece: { space: 5, joker: false }, verdict: "scores" };
/** @type {Shown} */
const CLASHES = { ...faceDown(4), word: "star", outcome: "clash", verdict: "clash" };

/** @type {Step[]} */
const STEPS = [
  { seconds: 3, line: "Find a word in the dice, and keep it secret." },
  { seconds: 3.5, line: "CRANE has 5 letters. Type it on your phone.", picked: EXAMPLE.word,
    onAPad: "CRANE has 5 letters. Type it on your phone, or press that number on a pad." },
  ...[1, 2, 3].map((beat) => ({ seconds: 0.5, line: "When time is up, everyone knocks.", picked: EXAMPLE.word, beat })),
  { seconds: 2, line: "All the lengths show at once.", shown: [faceDown(5), faceDown(4)] },
  { seconds: 3, line: "A five-letter word covers your 5…", shown: [SCORES, faceDown(4)], inFocus: 5 },
  { seconds: 3.5, line: "…unless someone else has the same word!", shown: [SCORES, CLASHES], inFocus: 4 },
  { seconds: 3.5, line: "Cover 2 to 7 to win. Your joker is one extra letter, once a game.", shown: [SCORES, CLASHES],
    covered: SPACES.filter((space) => space !== 5) },
];

/** Gives the step that is due, and the seconds until the next. @param {number} age in seconds @param {boolean} hasPads */
export function exampleRound(age, hasPads) {
  let left = age % STEPS.reduce((sum, { seconds }) => sum + seconds, 0);
  let index = 0;
  for (; left >= STEPS[index].seconds; index++) left -= STEPS[index].seconds;
  const step = STEPS[index];
  return { example: drawn(step, (hasPads && step.onAPad) || step.line), lasts: step.seconds - left };
}

/** @param {Colour} colour @param {Shown | null} shown @param {number[]} spaces */
const player = (colour, shown = null, spaces = []) =>
  ({ name: titled(colour), colour, slices: [colour], pieces: spaces.map((space) => ({ space, joker: false })), shown });

/** @param {Step} step @param {string} line */
function drawn({ picked = "", beat, shown: [own, others] = [], inFocus = 0, covered }, line) {
  const players = [player("red", own, covered), player("yellow", others), player("white", others)];
  return html`
    <section id="how-to-play" aria-label="An example round">
      <h2>How to play</h2>
      ${roundBoard(players)}
      <div id="floor">
        ${own ? lengths(players, inFocus) : html`
          <div key="dice" class="throw" aria-hidden="true">
            ${EXAMPLE.dice.map((face, index) => html`
              <span class=${classes("die", picked.includes(face) && "picked")}
                style=${{ "--index": index, "--order": picked.indexOf(face) }}>${face}</span>`)}
          </div>
          ${beat && knocks(beat)}`}
      </div>
      <p key=${line} id="example-line">${line}</p>
    </section>`;
}
