// The league on the big screen. It is fetched when a night closes, or when the host asks for it.

import { el } from "../shared/dom.js";
import { paintEach } from "../shared/paint.js";
import { nameTag } from "../shared/pieces.js";
import { count } from "../shared/wording.js";
import { movementOf, placeOf } from "./table.js";

const PAGE = 20;
const PAGE_SECONDS = 10;
const list = el("ol", { id: "league", class: "fitted", hidden: true });
document.querySelector("main")?.append(list);

/** @param {() => void} redraw */
export function leagueBoard(redraw) {
  /** @type {ScreenLeague | null} */
  let shown = null;
  let [since, asked, phase] = [0, 0, ""];

  async function load() {
    const mine = ++asked;
    const response = await fetch("/api/season/screen").catch(() => null);
    const answer = response?.status === 200 ? await response.json() : null;
    if (mine !== asked) return;
    [shown, since] = [answer, performance.now()];
    redraw();
  }

  /** Null unless the league is on show. @param {ScreenView} view @returns {Scene | null} */
  function scene({ table }) {
    if (table.phase !== phase && (!phase || table.phase === "lobby")) load();
    phase = table.phase;
    if (shown?.step !== table.step || shown.seats !== table.seats.length) return null;
    const { title, after, rows } = shown.league;
    const pages = Math.ceil(rows.length / PAGE);
    const [size, age] = [Math.ceil(rows.length / pages), (performance.now() - since) / 1000];
    const page = Math.floor(age / PAGE_SECONDS) % pages;
    paintEach(list, rows.slice(page * size, (page + 1) * size), line);
    const caption = [[null, title], [null, after], ...(pages > 1 ? [[null, `Page ${page + 1} of ${pages}`]] : [])];
    return { name: "league", title: "The league", parts: ["league"], caption, lasts: pages > 1 ? PAGE_SECONDS - (age % PAGE_SECONDS) : undefined };
  }

  return { load, scene };
}

/** @param {LeagueLine} row */
const line = (row) => el("li", { class: row.place === 1 ? "row first" : "row" },
  el("b", { class: "place" }, placeOf(row)),
  movementOf(row),
  el("span", { class: "who" }, nameTag(row.name), el("small", {}, count(row.nights, "night"), row.wins > 0 && `, ${count(row.wins, "win")}`)),
  el("b", { class: "points", title: "League points" }, row.points));
