// The league on the big screen. It is fetched when a night closes, or when the host asks for it.

import { rankedRow, turnPages } from "../screen/standings.js";
import { request } from "../shared/api.js";
import { html, redraw } from "../shared/page.js";
import { count } from "../shared/wording.js";
import { movementOf } from "./table.js";

const PAGE = { rows: 20, seconds: 10 };

/** @type {ScreenLeague | null} */
let shown = null;
let since = 0;
let loads = 0;

export async function loadLeague() {
  const mine = ++loads;
  const answer = await request("GET", "/api/season/screen").catch(() => null);
  if (mine !== loads) return;
  shown = answer;
  since = performance.now();
  redraw();
}

/**
 * Gives null unless the league is on show.
 * @param {ScreenView} view @returns {import("../screen/stage.js").Scene | null}
 */
export function leagueScene({ party, night }) {
  if (!shown || shown.step !== (party ?? night)?.step || shown.seats !== (party?.seats.length ?? 0)) return null;
  const { title, after, rows } = shown.league;
  const page = turnPages(rows, PAGE, (performance.now() - since) / 1000);
  return {
    name: "league",
    title: "The league",
    body: html`<ol key="league" id="league" class="fitted ranking">${page.rows.map(line)}</ol>`,
    caption: [{ text: title }, { text: after }, ...page.caption],
    lasts: page.lasts,
  };
}

/** @param {LeagueLine} row */
const line = (row) => rankedRow(row, `${count(row.nights, "night")}${row.wins ? `, ${count(row.wins, "win")}` : ""}`,
  html`<b class="score" title="League points">${row.points}</b>`, movementOf(row));
