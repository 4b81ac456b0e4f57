// Draws the league on a phone, be it a team's or the host's.

import { html, menu } from "../shared/page.js";
import { placeOf } from "../shared/wording.js";

/** Gives an arrow for the eye, and words for a screen reader. @param {LeagueLine} row */
export function movementOf({ moved, movement }) {
  const [kind, mark] = moved === null ? ["new", movement]
    : moved > 0 ? ["up", `▲${moved}`]
    : moved < 0 ? ["down", `▼${-moved}`]
    : ["still", "–"];
  return movement && html`<span class="moved ${kind}" role="img" aria-label=${movement}>${mark}</span>`;
}

/** @param {LeagueView} league @param {string} [own] is the team to mark */
export function leagueTable({ after, rows }, own) {
  if (!rows.length) return html`<p class="soft">${after}.</p>`;
  return html`
    <table class="league">
      <caption>${after}</caption>
      <tr>
        <th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
        <th scope="col"><span class="unseen">Movement</span></th>
        ${["Team", "Nights", "Wins", "Points"].map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows.map((row) => html`
        <tr aria-current=${row.team === own || null}>
          <td>${placeOf(row)}</td><td>${movementOf(row)}</td><td><bdi>${row.name}</bdi></td>
          <td>${row.nights}</td><td>${row.wins}</td><td>${row.points}</td>
        </tr>`)}
    </table>`;
}

/** @param {LeagueView} league @param {(season: number | null) => void} choose is given null for the current season */
export const seasonPicker = ({ season, seasons }, choose) => seasons.length > 1
  && menu({ "aria-label": "Season" }, seasons.map((name, index) => [index + 1, name]).reverse(), season,
    (value) => choose(Number(value) === seasons.length ? null : Number(value)));
