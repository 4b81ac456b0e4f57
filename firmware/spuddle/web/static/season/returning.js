// The teams that have played before, for the host to tick those who came.

import { html, tickBox, useState } from "../shared/page.js";
import { count } from "../shared/wording.js";

/**
 * It folds away once the heat starts, and is still there for a latecomer.
 * @param {{teams: KnownTeam[], signingUp: boolean, enter: (teams: string[]) => Promise<boolean>}} props
 */
export function Returning({ teams, signingUp, enter }) {
  const [ticks, setTicks] = useState(/** @type {Record<string, boolean>} */ ({}));
  const ticked = teams.map(({ team }) => team).filter((team) => ticks[team]);
  const last = teams.filter((team) => team.last_time);
  const earlier = teams.filter((team) => !team.last_time);
  const tickAll = () => setTicks({ ...ticks, ...Object.fromEntries(last.map(({ team }) => [team, true])) });
  const add = async () => (await enter(ticked)) && setTicks({});

  /** @param {KnownTeam} known */
  const row = ({ team, name }) => html`
    <li key=${team}>
      ${tickBox(html`<bdi>${name}</bdi>`, ticks[team], (ticked) => setTicks({ ...ticks, [team]: ticked }))}
    </li>`;

  return teams.length > 0 && html`
    <details id="returning" class="card" open=${signingUp}>
      <summary>Who is back?</summary>
      ${last.length > 1 && html`<button onClick=${tickAll}>Tick all</button>`}
      <ul>${last.map(row)}</ul>
      ${earlier.length > 0 && html`
        <details><summary>Teams from earlier nights</summary><ul>${earlier.map(row)}</ul></details>`}
      <button class="yes" disabled=${!ticked.length} onClick=${add}>
        ${ticked.length ? `Add ${count(ticked.length, "team")}` : "Tick those who came"}
      </button>
    </details>`;
}
