// The order of the teams, and what split those who were level.

import { byId, el } from "../shared/dom.js";
import { paintEach } from "../shared/paint.js";
import { nameTag, slice } from "../shared/pieces.js";

const PAGE = 24;
const PAGE_SECONDS = 8;

/** A long list turns its pages, starting with the leaders. @param {ScreenView} view @param {number} age in seconds */
export function showStandings({ standings, teams }, age) {
  const pages = Math.ceil(standings.length / PAGE);
  const size = Math.ceil(standings.length / pages);
  const page = Math.floor(Math.max(0, age) / PAGE_SECONDS) % pages;
  const boards = new Map(teams.map(({ id, pieces, put_away, shown }) => [id, { pieces, put_away, shown }]));
  const rows = standings.slice(page * size, (page + 1) * size).map((row) => ({ ...row, board: boards.get(row.team) }));
  byId("standings").classList.toggle("scored", rows.some((row) => score(row).length));
  paintEach(byId("standings"), rows, (row) => el("li", { class: row.place === 1 ? "row first" : "row" },
    el("b", { class: "place" }, row.level ? `=${row.place}` : row.place),
    el("span", { class: "who" }, nameTag(row.name), row.note && el("small", {}, row.note)),
    row.board && slice(row.board),
    ...score(row)));
  const turning = pages > 1 && { lasts: PAGE_SECONDS - (Math.max(0, age) % PAGE_SECONDS), caption: [[null, `Page ${page + 1} of ${pages}`]] };
  return { parts: ["standings"], ...turning };
}

/** A lone heat of spaces needs no figure beside its slice. @param {StandingView} row */
function score({ points, spaces, heats, earned, total }) {
  if (points === null && heats.length < 2) return [];
  return [points !== null && el("small", { class: "earned" }, earned ? `+${earned}` : ""), el("b", { class: "score", title: total }, points ?? spaces)];
}

/** @param {ScreenView} view @param {number} now @returns {Scene} */
export const standings = (view, now) => ({ name: "standings", title: view.table.title, ...showStandings(view, now - view.table.since) });
