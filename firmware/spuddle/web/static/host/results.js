// Each night's exports.

import { season } from "../season/host.js";
import { call } from "../shared/api.js";
import { html, toggled, useFetched, useLayoutEffect, useState } from "../shared/page.js";
import { count, dayName } from "../shared/wording.js";
import { columnSheet } from "./column.js";

/**
 * @typedef {{number: number, date: string | null, open: boolean, teams: number, winners: string[],
 *   heats?: number}} Night
 */

const RECENT = 2; // A season's worth would push the league out of reach.

/** @param {{view: HostView}} props */
export function Results({ view: { screen: { night } } }) {
  const [open, setOpen] = useState(false);
  const finished = night?.stage === "podium";
  useLayoutEffect(() => {
    if (finished) setOpen(true);
  }, [finished]);
  // This is all that the list depends on, so that it follows every rename and undo.
  const moment = [open, season?.revision, night?.teams.length, night?.standings[0]?.heats.length,
    finished && night.standings];
  const { answer, error } = useFetched(
    () => open && /** @type {Promise<Night[]>} */ (call("GET", "/api/nights")), moment);
  const nights = answer?.sort((a, b) => b.number - a.number).map(exportsOf);
  return html`
    <details id="results" class="card" open=${open} onToggle=${toggled(setOpen)}>
      <summary>Results</summary>
      <div id="nights" class="stack">
        ${error && html`<p class="error" role="alert">${error}</p>`}
        ${nights?.length === 0 && html`<p class="soft">No night has been played yet.</p>`}
        ${nights?.slice(0, RECENT)}
        ${nights?.[RECENT] && html`
          <details><summary>Earlier nights</summary><div class="stack">${nights.slice(RECENT)}</div></details>`}
      </div>
    </details>`;
}

/** @param {Night} night */
function exportsOf({ number, date, open, teams, winners, heats = 1 }) {
  const path = `/api/nights/${number}/results`;
  return html`
    <div key=${number} class="stack">
      <h3>${open ? "Tonight" : date ? dayName(date) : "Not counted"} <small>${count(teams, "team")}</small></h3>
      ${winners.length > 0 && html`<p class="soft">Won by <bdi>${winners.join(", ")}</bdi></p>`}
      <div class="buttons">
        <a class="button" href="${path}.xlsx" download="">Excel</a>
        <a class="button" href="${path}.csv" download="">CSV</a>
        <button onClick=${() => columnSheet(number, heats)}>Column to paste</button>
      </div>
    </div>`;
}
