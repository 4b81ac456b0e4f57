// What a phone adds at home: everyone's board, the settings, meanings, and how the game went.

import { pickerFields, sortPickers } from "../shared/home.js";
import { html } from "../shared/page.js";
import { highlights, nameTag, slice, SYMBOLS, tinted } from "../shared/pieces.js";
import { tell } from "./connection.js";
import { dailyResult } from "./daily.js";
import { diceOptions } from "./dice.js";

/** @param {Home} home */
export const lookingBack = ({ meanings, summary, recap }) => html`
  <dl id="meanings" class="meanings">
    ${meanings.map(({ word, text }) => html`<div><dt>${word}</dt><dd>${text}</dd></div>`)}
  </dl>
  ${summary && dailyResult(summary)}
  <dl id="recap" class="recap">${highlights(recap)}</dl>`;

/** During a game, this phone's own board is already at the top of the page. @param {PhoneView} view */
export function boards({ home, stage, colour, round }) {
  const others = home?.seats.filter((seat) =>
    !seat.blocks_only && (seat.colour !== colour || !(round || stage === "over")));
  return html`
    <ul id="boards" aria-label="At the table">
      ${others?.map((seat) => html`
        <li key=${seat.colour} style=${tinted(seat.colour)}>
          <span class="who">${nameTag(`${SYMBOLS[seat.colour]} ${seat.name}`)}<small>${seat.status}</small></span>
          ${slice(seat, seat.slices.length)}
        </li>`)}
    </ul>`;
}

/** @param {Picker[]} pickers @param {unknown} [more] goes under Options too */
function settings(pickers, more) {
  const { inSight, others } = sortPickers(pickers);
  return html`
    ${inSight.length > 0 && html`<div class="pickers">${pickerFields(inSight, tell)}</div>`}
    <details id="options"><summary>Options</summary>${pickerFields(others, tell)}${more}</details>`;
}

/** A phone with no seat may choose for those who play on pads. @param {Home} home */
export const pickersAtTheDoor = ({ pickers }) => pickers.length > 0 && settings(pickers);

/** @param {Home | null} home */
export const options = (home) => settings(home?.pickers ?? [], html`
  ${diceOptions()}
  ${home && html`<a id="history" href="/history" target="_blank">Past games</a>`}`);
