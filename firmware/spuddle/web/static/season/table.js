// Draws the league on a phone, be it a team's or the host's.

import { el } from "../shared/dom.js";

const HEADINGS = [["#", "Place"], ["", "Movement"], ["Team"], ["Nights"], ["Wins"], ["Points"]];

/** @param {LeagueLine} row */
export const placeOf = ({ place, level }) => (level ? `=${place}` : String(place));

/** An arrow for the eye, and words for a screen reader. @param {LeagueLine} row */
export function movementOf({ moved, movement }) {
  if (!movement) return null;
  const [kind, mark] = moved === null ? ["new", movement] : moved > 0 ? ["up", `▲${moved}`] : moved < 0 ? ["down", `▼${-moved}`] : ["still", "–"];
  return el("span", { class: `moved ${kind}`, role: "img", "aria-label": movement }, mark);
}

/** @param {LeagueView} league @param {string} [own] the team to mark */
export function leagueTable({ after, rows }, own) {
  if (!rows.length) return el("p", { class: "soft" }, `${after}.`);
  return el("table", { class: "league" },
    el("caption", {}, after),
    el("tr", {}, HEADINGS.map(([shown, said]) => el("th", { scope: "col" }, el("span", { "aria-hidden": said && "true" }, shown), said && el("span", { class: "unseen" }, said)))),
    rows.map((row) => el("tr", { "aria-current": row.team === own && "true" },
      [placeOf(row), movementOf(row), el("bdi", {}, row.name), row.nights, row.wins, row.points].map((cell) => el("td", {}, cell)))));
}

/** @param {LeagueView} league @param {(season: number | null) => void} choose null is the current one */
export function seasonPicker({ season, seasons }, choose) {
  const picker = el("select", { "aria-label": "Season", onchange: () => choose(picker.selectedIndex ? Number(picker.value) : null) },
    seasons.map((name, index) => el("option", { value: index + 1, selected: index + 1 === season }, name)).reverse());
  return picker;
}
