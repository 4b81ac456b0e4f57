// One table on the box's board: a party at home, or a pub night's final.

import { classes, html } from "../shared/page.js";
import { highlights, nameTag, slice, SYMBOLS, tinted } from "../shared/pieces.js";
import { diceAndClock, knocks } from "./roll.js";
import { welcome } from "./welcome.js";

/** @param {TableView} party @param {ScreenView} view @param {() => number} now @returns {import("./stage.js").Scene} */
export function board(party, view, now) {
  const { stage, title, seats, prompt, tray, recap } = party;
  const meanings = party.meanings.filter(({ word }) => word === prompt.word);
  const caption = [{ text: view.line }, ...meanings.map(({ word, text }) => ({ label: word.toUpperCase(), text }))];
  if (stage === "join") {
    const arrivals = seats.map(({ name, colour }) => ({ name: `${SYMBOLS[colour]} ${name}`, colour }));
    const heading = seats.length ? "At the table" : "Take a seat";
    return { name: "join", title, caption, body: welcome(view, heading, arrivals) };
  }
  const body = html`
    ${(stage === "think" || stage === "knock") && diceAndClock(tray.dice, party, now)}
    ${prompt.ask === "knock" ? knocks(prompt.beat) : html`
      <ul key="seats" id="seats" class="fitted" style=${{ "--slices": seats[0].slices.length }}>
        ${seats.map((seat) => row(seat, prompt.colours.includes(seat.colour)))}
      </ul>`}
    ${recap.length > 0 && html`<dl id="recap" class="recap">${highlights(recap)}</dl>`}`;
  return { name: `board-${stage}`, title, caption, body, dice: stage === "say" ? tray.dice : undefined };
}

/** @param {SeatView} seat @param {boolean} lit */
function row(seat, lit) {
  const { colour, name, shown, jokers, status } = seat;
  return html`
    <li key=${colour} class=${classes("row", lit && "lit")} style=${tinted(colour)}>
      <b class="symbol" role="img" aria-label=${colour}>${SYMBOLS[colour]}</b>
      <span class="who">${nameTag(name)}<small>${jokers.label}</small></span>
      ${shown ? html`
        <span class="play ${shown.outcome}">
          <span class="said"><b>${shown.said}</b><small>${shown.verdict}</small></span>
        </span>` : html`<b class="status">${status}</b>`}
      ${slice(seat, seat.slices.length)}
    </li>`;
}
