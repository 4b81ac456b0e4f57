// One table on the box's board: a party at home, or a pub night's final.

import { byId, el, SYMBOLS } from "../shared/dom.js";
import { paint, paintEach } from "../shared/paint.js";
import { nameTag, slice, tinted } from "../shared/pieces.js";
import { highlights } from "../shared/recap.js";
import { showDice, showKnocks, showTally } from "./roll.js";
import { welcome } from "./welcome.js";

/** @param {ScreenView} view @returns {Scene} */
export function board(view) {
  const { table } = view;
  const { phase, title, seats, prompt, tray } = table;
  const meaning = table.meanings.find(({ word }) => word === prompt.word);
  const caption = [[null, table.line], ...(meaning ? [[meaning.word.toUpperCase(), meaning.text]] : [])];
  if (phase === "lobby") {
    welcome(view, seats.length ? "At the table" : "Take a seat", seats.map(({ name, colour }) => ({ name: `${SYMBOLS[colour]} ${name}`, colour })));
    return { name: "join", title, parts: ["welcome"], caption };
  }
  const thinking = phase === "think" || phase === "knock";
  showDice(thinking ? tray.dice : []);
  showKnocks(prompt.beat);
  if (thinking) showTally(table);
  else paint(byId("tally"), null);
  byId("seats").style.setProperty("--slices", String(seats[0].slices.length));
  paintEach(byId("seats"), seats.map((seat) => ({ ...seat, pressed_at: null, lit: prompt.colours.includes(seat.colour) })), row);
  paint(byId("recap"), table.recap, highlights);
  const faces = phase === "reveal" ? tray.dice.map(({ face }) => face) : undefined;
  return { name: `board-${phase}`, title, parts: [thinking && "roll", prompt.ask === "knock" ? "knocks" : "seats", table.recap.length > 0 && "recap"], faces, caption };
}

/** @param {SeatView & {lit: boolean}} seat */
function row({ colour, name, pieces, shown, slices, jokers, status, lit }) {
  return el("li", { class: lit ? "row lit" : "row", style: tinted(colour) },
    el("b", { class: "symbol", role: "img", "aria-label": colour }, SYMBOLS[colour]),
    el("span", { class: "who" }, nameTag(name), el("small", {}, jokers.label)),
    shown
      ? el("span", { class: `play ${shown.outcome}` }, el("span", { class: "said" }, el("b", {}, shown.said), el("small", {}, shown.verdict)))
      : el("b", { class: "status" }, status),
    slice({ pieces, shown, slices: slices.length }));
}
