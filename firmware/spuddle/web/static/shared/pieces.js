// Draws the game's parts: a name, dice, the timer, a slice, a revealed play and a game's recap.

import { classes, html, useWake } from "./page.js";
import { now } from "./socket.js";

export const SPACES = [2, 3, 4, 5, 6, 7];
export const SYMBOLS = { red: "●", blue: "■", yellow: "▲", pink: "◆", white: "★", green: "✚" };
export const COLOURS = /** @type {Colour[]} */ (Object.keys(SYMBOLS));
const LAST_SECONDS = 5;

/** @param {string} face */
export const faceText = (face) => (face === "QU" ? "Qu" : face);

/** A die as a screen reader says it. @param {{face: string, sure?: boolean}} die */
export const dieName = ({ face, sure = true }) =>
  `${face === "?" ? "Wild" : faceText(face)}${sure ? "" : ", doubtful"}`;

/** @param {string} face */
export const die = (face) => html`<span class="die">${faceText(face)}</span>`;

/**
 * A die that can be tapped, unless `onClick` is false.
 * @param {{face: string, sure?: boolean}} die @param {unknown} onClick
 */
export const dieButton = (die, onClick) => html`
  <button class=${classes("die", die.sure === false && "doubtful")} aria-label=${dieName(die)}
    disabled=${!onClick} onClick=${onClick}>${faceText(die.face)}</button>`;

/**
 * A button for each die, and one that adds a die, for which `correct` is given nothing.
 * @template {{face: string, sure?: boolean}} T @param {T[]} dice @param {(die?: T) => unknown} correct
 */
export const diceToCorrect = (dice, correct, disabled = false) => html`
  ${dice.map((die) => dieButton(die, !disabled && (() => correct(die))))}
  <button class="die add" aria-label="Add a die" disabled=${disabled} onClick=${() => correct()}>+</button>`;

/** A word in dice. The style sheet is given its `--letters`, and each die's `--index`. @param {string} word */
export const spelt = (word) => html`
  <span class="spelt" role="img" aria-label=${word.toLowerCase()} style=${{ "--letters": word.length }}>
    ${[...word.toUpperCase()].map((letter, index) => html`<span class="die" style=${{ "--index": index }}>${letter}</span>`)}
  </span>`;

/** @param {string} name */
export const nameTag = (name) => html`<span class="name"><bdi>${name}</bdi></span>`;

/** A player's name, after the symbol of their slice. @param {{name: string, colour: Colour}} seat */
export const seatTag = ({ name, colour }) => nameTag(`${SYMBOLS[colour]} ${name}`);

export const wordmark = () => html`
  <span class="wordmark" role="img" aria-label="Spuddle">${[..."SPUDDLE"].map(die)}</span>`;

/** @param {string | null} [colour] */
export const tinted = (colour) => (colour ? { "--colour": `var(--${colour})` } : {});

/**
 * Counts a timer down by the console's clock. The style sheet is given the share that is `--left`.
 * @param {{timer: Timer, unit?: string}} props
 */
export function Countdown({ timer, unit }) {
  const left = Math.max(0, timer.ends - (timer.paused_at ?? now()));
  useWake(timer.paused_at === null ? Math.min(left, left % 1 || 1) : 0);
  const whole = Math.ceil(Math.min(left, timer.seconds));
  const style = { "--left": Math.min(1, whole / timer.seconds) };
  return html`<p id="timer" role="timer" class=${whole <= LAST_SECONDS && "late"} style=${style}>${whole}${unit}</p>`;
}

/**
 * One row of spaces for each slice. The piece of a `shown` play blinks once it has its verdict, and a joker is square.
 * @param {{pieces: Piece[], put_away?: number, shown?: Shown | null}} board
 */
export function slice({ pieces, put_away: putAway = 0, shown }, rows = 1) {
  const placed = (shown?.outcome && shown.piece ? [...pieces, shown.piece] : pieces).slice(putAway);
  const spaces = Array.from({ length: rows }, (_, row) => SPACES.map((number) => {
    const piece = placed.filter(({ space }) => space === number)[row];
    const marks = piece && classes("covered", piece.joker && "joker", piece === shown?.piece && "new");
    return html`<i class=${classes("space", marks)} data-number=${number}></i>`;
  }));
  // Without the tally, a team that has just filled its slice would seem to have covered nothing.
  const filled = putAway / SPACES.length;
  const tally = filled > 0 && html`<b class="filled">${filled > 1 && filled}✓</b>`;
  const earlier = filled ? [filled > 1 ? `${filled} full slices` : "a full slice"] : [];
  const covered = [...earlier, ...placed.map(({ space }) => space).sort()].join(", ") || "nothing";
  return html`<span class="slice" role="img" aria-label="Covered: ${covered}">${tally}${spaces}</span>`;
}

/**
 * A length, who played it, the word if it may be shown, and what came of it.
 * @param {Shown} shown @param {import("./page.js").Content} who
 */
export const play = ({ length, word, outcome, verdict }, who) => html`
  <li class="play ${outcome}">
    <span class="length">${length || "–"}</span>
    <span class="who">${who}</span>
    <span class="said">${word && html`<b>${word}</b>`}<small>${verdict}</small></span>
  </li>`;

/** @param {Highlight[]} recap */
export const highlights = (recap) => recap.map(({ title, word, note }) => html`
  <div><dt><bdi>${title}</bdi></dt><dd><b>${word}</b><small>${note}</small></dd></div>`);
