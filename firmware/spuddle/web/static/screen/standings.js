// The order of the teams, as a list and on the podium.

import { classes, html } from "../shared/page.js";
import { nameTag, slice } from "../shared/pieces.js";
import { now } from "../shared/socket.js";
import { placeOf } from "../shared/wording.js";

const PAGE = { rows: 24, seconds: 8 };

/**
 * A long list turns its pages, starting with the leaders. This gives the page that is due.
 * @template Row @param {Row[]} rows @param {{rows: number, seconds: number}} page @param {number} age in seconds
 */
export function turnPages(rows, { rows: most, seconds }, age) {
  const pages = Math.ceil(rows.length / most);
  if (pages < 2) return { rows, caption: [] };
  const size = Math.ceil(rows.length / pages);
  const page = Math.floor(age / seconds) % pages;
  const caption = [{ text: `Page ${page + 1} of ${pages}` }];
  return { rows: rows.slice(page * size, (page + 1) * size), caption, lasts: seconds - (age % seconds) };
}

/** @param {NightView} night @param {number} age in seconds @param {import("./stage.js").Remark[]} [captionIfOnePage] */
export function standingsPage({ standings, teams }, age, captionIfOnePage = []) {
  const { rows, caption, lasts } = turnPages(standings, PAGE, Math.max(0, age));
  const boards = new Map(teams.map((team) => [team.id, team]));
  const body = html`
    <ol key="standings" id="standings" class=${classes("fitted ranking", rows.some(hasScore) && "scored")}>
      ${rows.map((row) => line(row, boards.get(row.team)))}
    </ol>`;
  return { body, lasts, caption: lasts ? caption : captionIfOnePage };
}

/** A lone heat of spaces needs no figure beside its slice. @param {StandingView} row */
const hasScore = ({ points, heats }) => points !== null || heats.length > 1;

/**
 * A row of the standings or of the league.
 * @param {StandingView | LeagueLine} row @param {string} note @param {unknown} scores @param {unknown} [movement]
 */
export const rankedRow = (row, note, scores, movement) => html`
  <li key=${row.team} class=${classes("row", row.place === 1 && "first")}>
    <b class="place">${placeOf(row)}</b>
    ${movement}
    <span class="who">${nameTag(row.name)}${note && html`<small>${note}</small>`}</span>
    ${scores}
  </li>`;

/** @param {StandingView} row @param {PlayerView | undefined} board */
const line = (row, board) => rankedRow(row, row.note, html`
  ${board && slice(board)}
  ${row.points !== null && html`<small class="earned">${row.earned ? `+${row.earned}` : ""}</small>`}
  ${hasScore(row) && html`<b class="score" title=${row.total}>${row.points ?? row.spaces}</b>`}`);

/** @param {NightView} night @returns {import("./stage.js").Scene} */
export const standings = (night) =>
  ({ name: "standings", title: night.title, ...standingsPage(night, now() - night.since) });

const MOST_NAMED = 3;
const LONG_NAME = 24;

/** @param {StandingView[]} standings @returns {import("./stage.js").Scene} */
export function podium(standings) {
  const steps = [1, 2, 3].map((place) => standings.filter((row) => row.place === place)).filter((rows) => rows.length);
  const rest = standings.filter(({ place }) => place > 3);
  // A shared place is named whole, or not at all.
  const next = rest.filter(({ place }) => place < (rest[MOST_NAMED]?.place ?? Infinity));
  const caption = next.map(({ rank, name }) => ({ label: rank, text: name }));
  const body = html`<section key="podium" id="podium">${steps.map(step)}</section>`;
  return { name: "podium", title: "Tonight’s winners", caption, body };
}

/** @param {StandingView[]} rows */
function step(rows) {
  const [{ place, summary, name }] = rows;
  return html`
    <div class="step place-${place}">
      <h2 class=${(rows.length > 1 || name.length > LONG_NAME) && "crowded"}>
        ${rows.slice(0, MOST_NAMED).map((row) => html`<bdi>${row.name}</bdi>`)}
        ${rows.length > MOST_NAMED && html`<small>and ${rows.length - MOST_NAMED} more</small>`}
      </h2>
      <p><b>${place}</b>${summary}</p>
    </div>`;
}
