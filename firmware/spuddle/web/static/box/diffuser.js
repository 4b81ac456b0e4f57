// The diffuser: where each ring lies under it, and the walls, numbers and symbols that are printed on it.

import { html } from "../shared/page.js";
import { COLOURS, SYMBOLS } from "../shared/pieces.js";

// These are radii, on a board of radius 100.
const RIM = { inner: 82.5, outer: 89.5 };
const CENTRE = 19;
export const SPACE_RINGS = 6;
const SPACE_WIDTH = 10;

/**
 * Rings count from the outside: 0 is the rim, 1 to 6 are the spaces 7 to 2, and the rest the centre.
 * @param {number} ring @param {number} rings is how many there are
 */
export function band(ring, rings = SPACE_RINGS) {
  if (ring === 0) return RIM;
  if (ring <= SPACE_RINGS) {
    const inner = CENTRE + 1 + (SPACE_RINGS - ring) * SPACE_WIDTH;
    return { inner, outer: inner + SPACE_WIDTH };
  }
  const width = CENTRE / (rings - SPACE_RINGS - 1.4);
  const outer = CENTRE - (ring - SPACE_RINGS - 1) * width;
  return { inner: Math.max(0, outer - width), outer };
}

/** Turns run clockwise from 12 o'clock. @param {number} radius @param {number} turn */
const point = (radius, turn) => [radius * Math.sin(turn * 2 * Math.PI), -radius * Math.cos(turn * 2 * Math.PI)];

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
