// The history's charts. Each says in words what it shows.

import { html } from "../shared/page.js";
import { SYMBOLS } from "../shared/pieces.js";
import { count } from "../shared/wording.js";

const PLOT = { width: 300, height: 170, left: 22, right: 288, top: 12, bottom: 136 };

/** Evenly spaced numbers from 0, for an axis. @param {number} last @param {number} most */
function marks(last, most) {
  const step = Math.ceil(last / most);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}

/** The spaces that each seat had covered after each round. @param {GamePage} game */
export function race({ seats, rounds, slices }) {
  const { width, height, left, right, top, bottom } = PLOT;
  const goal = 6 * slices;
  const x = (/** @type {number} */ round) => left + (round / rounds.length) * (right - left);
  const y = (/** @type {number} */ spaces) => bottom - (spaces / goal) * (bottom - top);
  const lines = seats.map(({ who: { colour } }, place) => {
    const apart = (place - (seats.length - 1) / 2) * 2.5; // Seats that are level must both show.
    const scores = rounds.map(({ plays }) => plays.some((play) => play.colour === colour && play.space));
    const points = [0, ...scores.map((_, index) => scores.slice(0, index + 1).filter(Boolean).length)]
      .map((spaces, round) => [x(round), y(spaces) + apart]);
    const pieces = points.filter((_, round) => scores[round - 1] || round === rounds.length);
    return html`
      <g fill="var(--${colour})">
        <polyline points=${points.join(" ")} stroke="var(--${colour})" />
        ${pieces.map(([x, y]) => html`<text x=${x} y=${y} class="piece">${SYMBOLS[colour]}</text>`)}
      </g>`;
  });
  const told = seats.map(({ who, spaces }) => `${who.name} reached ${spaces.length}`).join(", ");
  return html`
    <figure>
      <figcaption>Spaces covered</figcaption>
      <svg class="race" viewBox="0 0 ${width} ${height}" role="img"
        aria-label="Over ${count(rounds.length, "round")}, ${told}.">
        ${marks(goal, 6).map((spaces) => html`
          <line x1=${left} x2=${right} y1=${y(spaces)} y2=${y(spaces)} class=${spaces === goal && "goal"} />
          <text x=${left - 12} y=${y(spaces)}>${spaces}</text>`)}
        ${marks(rounds.length, 12).slice(1).map((round) => html`<text x=${x(round)} y=${bottom + 14}>${round}</text>`)}
        <text x=${width / 2} y=${height - 6}>Round</text>
        ${lines}
      </svg>
    </figure>`;
}

/** @param {Form[]} games */
export function form(games) {
  const told = games.map(({ scored, rounds, won }) => `${Math.round((100 * scored) / rounds)}%${won ? ", won" : ""}`);
  return html`
    <figure>
      <figcaption>The share of rounds that scored, oldest game first. A star is a win.</figcaption>
      <div class="form" role="img" aria-label=${told.join("; ")}>
        ${games.map(({ game, scored, rounds, won }) => html`
          <span class=${won && "won"} title="Game ${game}: scored in ${scored} of ${count(rounds, "round")}"
            style=${{ "--share": scored / rounds }}></span>`)}
      </div>
    </figure>`;
}

/** @param {Bar[]} bars */
export function spread(bars) {
  const most = Math.max(...bars.map(({ days }) => days));
  const told = bars.map(({ rolls, days }) => `${rolls} rolls on ${count(days, "day")}`);
  return most > 0 && html`
    <figure>
      <figcaption>Rolls taken</figcaption>
      <div class="spread" role="img" aria-label=${told.join(", ")}>
        ${bars.map(({ rolls, days }) => html`
          <span>${rolls}</span>
            <span class=${days > 0 && "bar"} style=${{ "--share": days / most }}>${days || ""}</span>`)}
      </div>
    </figure>`;
}

/** @param {Rivalry} rivalry */
export const tug = ({ games, ahead, behind }) => html`
  <span class="tug" aria-hidden="true">
    ${[ahead, games - ahead - behind, behind].map((share) => html`<span style=${{ flex: String(share) }}></span>`)}
  </span>`;
