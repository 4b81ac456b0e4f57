// Answer slips for the teams on paper: a sheet or more for each, with one slip for each roll.

import { html } from "../shared/page.js";
import { SPACES } from "../shared/pieces.js";
import { count } from "../shared/wording.js";

const A_SHEET = 10;
const USUAL_ROLLS = 8;
const SPARES = 2; // One is for a practice roll, and one for a slip that is spoilt.

/** @param {HostView} view */
export function slipsPage({ teams, rules, screen: { night } }) {
  const rolls = night?.rolls ?? USUAL_ROLLS;
  const names = [...teams.filter((team) => team.on_paper).map(({ name }) => name), ""];
  const sheetsEach = Math.ceil((rolls + SPARES) / A_SHEET);
  const sheets = names.flatMap((name) => Array.from({ length: sheetsEach }, (_, sheet) => html`
    <div class="sheet slips">
      <div class="keep">
        <ol>${rules.map((rule) => html`<li>${rule}</li>`)}</ol>
        <p>Keep this part, and cross off what you have used: <b>${SPACES.join(" ")} Joker</b></p>
      </div>
      ${Array.from({ length: A_SHEET }, (_, index) => slip(name, sheet * A_SHEET + index + 1, rolls))}
    </div>`));
  return html`
    <header>
      <div>
        <h1>Answer slips</h1>
        <p class="soft">${count(sheets.length, "A4 sheet")}. The last set has no name, for a team that comes late.</p>
      </div>
      <button class="primary" onClick=${() => print()}>Print</button>
    </header>
    <main>${sheets}</main>`;
}

/** @param {string} name @param {number} roll @param {number} rolls */
const slip = (name, roll, rolls) => html`
  <div class="slip">
    <p><bdi>${name || "Team:"}</bdi><b>${roll > rolls ? "Spare" : `Roll ${roll}`}</b></p>
    <div class="boxes">${Array.from({ length: Math.max(...SPACES) }, () => html`<i></i>`)}</div>
  </div>`;
