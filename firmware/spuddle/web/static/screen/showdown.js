// The reveal at a table: who shares a length, each word as it is called, and then its verdict.

import { classes, html } from "../shared/page.js";
import { seatTag, tinted } from "../shared/pieces.js";

const LONGEST = 7; // Longer words share the 7's group, as they share its key on a pad.
const ROOM_FOR = 4; // With more players than this, each has one line and not two.

/** @typedef {{name: string, colour: Colour, shown: Shown | null}} Speaker */

/** @param {Shown | null} shown */
const numberOf = (shown) => Math.min(shown?.length ?? 0, LONGEST);

/** A word's dice lie face down until it is called. A pad's word is said aloud, so they stay down. @param {Shown} shown */
const tiles = ({ length, word }) => html`
  <span class="tiles" role="img" aria-label=${word ?? `${length} letters`} style=${{ "--letters": Math.max(LONGEST, length) }}>
    ${Array.from({ length }, (_, index) => html`
      <span class="tile" style=${{ "--index": index }}>
        ${word && html`<span class="die">${word[index].toUpperCase()}</span>`}
      </span>`)}
  </span>`;

/** Anything at all could be typed, so a refused word is never sent to the screen. @param {Shown} shown */
const wordOrExcuse = (shown) => (!shown.word && ["not-a-word", "bad-length"].includes(shown.outcome ?? "")
  ? html`<span class="withheld">Word not shown</span>`
  : tiles(shown));

/** @param {Speaker} speaker */
const speakersRow = ({ name, colour, shown }) => shown && html`
  <li key=${colour} class=${classes("speaker", shown.outcome)} style=${tinted(colour)}>
    <span class="who">${seatTag({ name, colour })}${shown.length > 0 && wordOrExcuse(shown)}</span>
    ${shown.verdict && html`<b key=${shown.verdict} class="stamp">${shown.verdict}</b>`}
  </li>`;

/** @param {Speaker[]} speakers @param {number} inFocus is the length that has the floor, or 0 */
export function lengths(speakers, inFocus) {
  const playing = speakers.filter(({ shown }) => shown);
  const numbers = [...new Set(playing.map(({ shown }) => numberOf(shown)))].sort((a, b) => (a || 9) - (b || 9));
  return html`
    <ol key="lengths" id="lengths" class=${classes(inFocus > 0 && "focused", playing.length > ROOM_FOR && "crowded")}
      style=${{ "--speakers": playing.length }}>
      ${numbers.map((number, index) => {
        const group = playing.filter(({ shown }) => numberOf(shown) === number);
        const shared = number > 0 && group.length > 1;
        return html`
          <li key=${number} class=${classes("group", shared && "shared", number > 0 && number === inFocus && "in-focus")}
            style=${{ "--index": index }}>
            <b class="number">${number || "–"}</b>
            <ul>${group.map(speakersRow)}</ul>
          </li>`;
      })}
    </ol>`;
}
