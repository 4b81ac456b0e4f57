// What is printed on the diffuser: the walls between spaces, their numbers, and the slices' symbols.

import { html } from "../shared/page.js";
import { SYMBOLS } from "../shared/pieces.js";
import { band, CENTRE, point, RIM, SPACE_RINGS } from "./rings.js";
import { COLOURS } from "./seats.js";

const spaces = Array.from({ length: SPACE_RINGS }, (_, index) => band(SPACE_RINGS - index));
const edge = spaces[SPACE_RINGS - 1].outer;

/** @param {number[]} place @param {object} attributes @param {string | number} text */
const printed = ([x, y], attributes, text) => html`<text x=${x} y=${y} ...${attributes}>${text}</text>`;

/** @param {Colour} colour @param {number} place */
function slice(colour, place) {
  const turn = place / COLOURS.length;
  const between = turn + 0.5 / COLOURS.length;
  return html`
    <path class="wall thick" d="M${point(CENTRE, between)}L${point(edge, between)}" />
    ${spaces.map(({ inner, outer }, index) =>
      printed(point((inner + outer) / 2, turn), { class: "number" }, index + 2))}
    ${printed(point(95.4, turn), { class: "symbol", fill: `var(--${colour})` }, SYMBOLS[colour])}`;
}

export const DIFFUSER = html`
  <svg id="print" viewBox="-100 -100 200 200" aria-hidden="true">
    ${spaces.slice(1).map(({ inner }) => html`<circle class="wall" r=${inner} />`)}
    ${[CENTRE + 0.3, (edge + RIM.inner) / 2, RIM.outer + 1].map((radius) => html`
      <circle class="wall thick" r=${radius} />`)}
    ${COLOURS.map(slice)}
  </svg>`;
