// The six pads: keys under a hood, and on the hood how that seat stands.

import { classes, html } from "../shared/page.js";
import { COLOURS, spelt, SYMBOLS, tinted } from "../shared/pieces.js";
import { titled } from "../shared/wording.js";
import { isDown, padKey, pressable, tapListeners } from "./fingers.js";
import { isShared, keysOf } from "./keyboard.js";
import { atPad, box, declaring, KEYS } from "./state.js";

/** What a lone player has declared in this round. @type {{key?: string, joker?: boolean}} */
let chosen = {};

tapListeners.push(({ pad, key }) => {
  const { table } = box.view;
  const seat = table.seats.find((each) => each.colour === pad && atPad(each));
  if (!seat || !declaring(table) || ["paused", "lead"].includes(table.prompt.ask)) return;
  if (key === "NO") chosen = { key };
  else if (key !== "JOKER") chosen = { ...chosen, key };
  else chosen = { key: chosen.key === "NO" ? undefined : chosen.key, joker: seat.jokers_left > 0 };
});

/** @param {BoxView} view */
export function pads(view) {
  // With only bots to peek, a pad may show what was pressed.
  const alone = view.table.seats.filter((seat) => !seat.bot).length === 1;
  if (!declaring(view.table) || !alone) chosen = {};
  return html`<div id="pads">${COLOURS.map((colour) => pad(colour, view, declaring(view.table) && !alone))}</div>`;
}

/** @param {Colour} colour @param {BoxView} view @param {boolean} secret */
function pad(colour, { table, wanted_keys: wantedKeys }, secret) {
  const seat = table.seats.find((each) => each.colour === colour);
  const kind = !seat ? "empty" : atPad(seat) ? "pad" : "elsewhere";
  const unplugged = table.unplugged.includes(colour) && "unplugged";
  const style = { ...tinted(colour), "--place": COLOURS.indexOf(colour) };
  // A pad player's keys must stay clear, since NO can still take a match back.
  const word = kind === "elsewhere" && seat?.shown?.word;

  const keys = KEYS.map((key, index) => {
    const wanted = wantedKeys[colour]?.includes(key) && (key === "NO" || !box.guardLeft());
    const lit = kind === "pad" && (key === "JOKER" ? chosen.joker : key === chosen.key);
    const down = !secret && isDown(padKey(colour, key));
    const typed = keysOf(colour)[index];
    return html`
      <button class=${classes("key", wanted && "wanted", lit && "chosen", down && "down")} data-key=${key}
        aria-label="${titled(colour)} ${key}" tabindex="-1" ...${pressable(padKey(colour, key))}>
        ${key}<kbd>${(isShared || typed !== key) && typed}</kbd>
      </button>`;
  });

  return html`
    <i class=${classes("cable", unplugged)} style=${style}></i>
    <div id="pad-${colour}" class=${classes("pad", unplugged, table.prompt.colours.includes(colour) && "addressed")}
      role="group" aria-label="${titled(colour)} pad" data-seat=${kind} style=${style}>
      ${hood(colour, seat, table)}
      <div class="keys">
        ${keys}
        ${word && spelt(word)}
      </div>
    </div>`;
}

/** @param {Colour} colour @param {SeatView | undefined} seat @param {TableView} table */
function hood(colour, seat, table) {
  const { name = titled(colour), shown, jokers_left: jokers = 0 } = seat ?? {};
  return html`
    <div class="hood">
      <span class="symbol" aria-hidden="true">${SYMBOLS[colour]}</span>
      <span class="name">${name}</span>
      <span class="status">
        ${table.unplugged.includes(colour) && !shown ? "Unplugged" : seat?.status ?? vacancy(colour, table)}</span>
      ${shown?.length ? html`
        <span class=${classes("length", shown.outcome && !shown.piece && "struck-off")}>
          ${shown.length > 7 ? "8+" : shown.length}${"J".repeat(shown.jokers)}
        </span>` : jokers > 0 && html`
        <span class="jokers" role="img" aria-label="Jokers: ${jokers}">J${jokers > 1 && `×${jokers}`}</span>`}
    </div>`;
}

/** @param {Colour} colour @param {TableView} table */
function vacancy(colour, { seats, stage }) {
  const owner = seats.find((seat) => seat.slices.includes(colour));
  return owner ? `${owner.name}'s slice` : stage === "join" ? "Free seat" : "Empty";
}
