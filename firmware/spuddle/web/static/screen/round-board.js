// The round board. Each slice has its six spaces in a triangle, and its owner's name on the rim.

import { classes, html } from "../shared/page.js";
import { COLOURS, SPACES, SYMBOLS, tinted } from "../shared/pieces.js";

/**
 * @typedef {object} Owner
 * @property {string} name
 * @property {Colour} colour
 * @property {Colour[]} slices
 * @property {Piece[]} pieces
 * @property {{outcome: string | null, piece: Piece | null} | null} [shown]
 * @property {number | null} [match_point]
 * @property {boolean} [blocks_only]
 */

// The board is 100 across, about its centre, and these are in a slice that points up.
/** @type {Record<number, [number, number]>} */
const PLACES = { 2: [0, -14.2], 3: [-5.7, -24], 4: [5.7, -24], 5: [-11.6, -33.6], 6: [0, -35.4], 7: [11.6, -33.6] };
const WEDGE = "M0 0 L-25 -43.3 A50 50 0 0 1 25 -43.3 Z";
const RIM = "M-23.1 -40 A46.2 46.2 0 0 1 23.1 -40";
const NAME_SIZE = 5;
const FULL_SIZE_LETTERS = 13;
const MOST_LETTERS = 24;

/** @param {Colour} slice */
const degreesTo = (slice) => 60 * COLOURS.indexOf(slice);

/** @param {Colour} slice @param {number} space */
function at(slice, space) {
  const [x, y] = PLACES[space];
  const turn = (degreesTo(slice) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { left: `${50 + x * cos - y * sin}%`, top: `${50 + x * sin + y * cos}%` };
}

/**
 * A piece is placed only once its verdict has been given. It keeps its key when the round is
 * scored, so that it lands once.
 * @param {Owner} owner
 */
function placedBy({ colour, slices, pieces, shown }) {
  const landing = shown?.outcome && shown.piece;
  const all = landing ? [...pieces, landing] : pieces;
  return all.map((piece, index) => {
    const slice = slices[all.slice(0, index).filter(({ space }) => space === piece.space).length];
    return { ...piece, colour, slice, key: `${slice} ${piece.space}`, isNew: piece === landing };
  });
}

/** A name on the lower half runs the other way round the rim, so that it is upright. @param {Owner} owner */
function rimName({ name, colour }) {
  const letters = [...name];
  const text = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : name;
  const width = text.length + (text.match(/[A-Zmw]/g)?.length ?? 0) / 3 + (text.match(/[MW]/g)?.length ?? 0) / 2;
  const size = NAME_SIZE * Math.min(1, FULL_SIZE_LETTERS / width);
  const isLow = degreesTo(colour) > 90 && degreesTo(colour) < 270;
  return html`
    <text class="owner" font-size=${size}>
      <textPath href=${isLow ? "#rim-back" : "#rim"} startOffset="50%">${SYMBOLS[colour]} ${text}</textPath>
    </text>`;
}

/** @param {Colour} slice @param {Owner | undefined} owner */
const wedge = (slice, owner) => html`
  <g class=${classes("wedge", owner && "owned")} style=${tinted(owner?.colour ?? slice)} transform="rotate(${degreesTo(slice)})">
    <path class="felt" d=${WEDGE} />
    <path class="rim" d=${RIM} />
    ${SPACES.map((space) => {
      const [x, y] = PLACES[space];
      return html`
        <g transform="translate(${x} ${y}) rotate(${-degreesTo(slice)})">
          <circle r="4.7" />${owner && html`<text class="number">${space}</text>`}
        </g>`;
    })}
    ${owner?.colour === slice && rimName(owner)}
  </g>`;

/** @param {Owner[]} owners @param {ReturnType<typeof placedBy>} placed */
const matchPoints = (owners, placed) => owners.flatMap(({ colour, slices, match_point: space }) => {
  const slice = space && slices.find((each) => !placed.some(({ key }) => key === `${each} ${space}`));
  return slice ? html`<i key="last ${colour}" class="last-space" style=${at(slice, space)}></i>` : [];
});

/** @param {Owner[]} players @param {Colour[]} winners */
export function roundBoard(players, winners = []) {
  const owners = players.filter((player) => !player.blocks_only);
  const placed = owners.flatMap(placedBy);
  const covered = owners.map(({ name, colour }) => {
    const spaces = placed.filter((piece) => piece.colour === colour).map(({ space }) => space);
    return `${name} has ${spaces.sort().join(", ") || "nothing"}.`;
  });
  return html`
    <div key="round-board" id="round-board" role="img" aria-label="The board. ${covered.join(" ")}">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <defs><path id="rim" d=${RIM} /><path id="rim-back" d="M23.1 -40 A46.2 46.2 0 0 0 -23.1 -40" /></defs>
        ${COLOURS.map((slice) => wedge(slice, owners.find(({ slices }) => slices.includes(slice))))}
        ${COLOURS.map((slice) => html`<path class="wall" d="M0 0 V-50" transform="rotate(${degreesTo(slice) + 30})" />`)}
        <circle class="hub" r="6.6" />
        <text class="hub-letter" transform="rotate(-8)">S</text>
      </svg>
      ${matchPoints(owners, placed)}
      ${placed.map(({ key, colour, slice, space, joker, isNew }) => html`
        <b key=${key} class=${classes("piece", joker && "joker", isNew && "new", winners.includes(colour) && "winning")}
          style=${{ ...tinted(colour), ...at(slice, space), "--space": space }}>${space}</b>`)}
    </div>`;
}
