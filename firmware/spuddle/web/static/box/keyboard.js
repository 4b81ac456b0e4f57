// The computer's keyboard as pads: all of it for one player, or a row each for friends.

import { redraw } from "../shared/page.js";
import { COLOURS } from "../shared/pieces.js";
import { GO, lastPad, padKey, press } from "./fingers.js";
import { mayLay, wordField } from "./laying.js";
import { atPad, box, KEYS } from "./state.js";

/** Each row's keys in the order of a pad's, as a QWERTY keyboard labels them. @type {Record<string, string>} */
export const ROWS = { red: "23456789", blue: "WERTYUIO", yellow: "SDFGHJKL", pink: "XCVBNM,." };
const ALONE = "234567JN";
const LATE_LETTERS_MS = 1500; // A word may still be being typed when the tray stops asking for it.
/** @type {Record<string, string>} */
const PUNCTUATION = { Comma: ",", Period: "." };

export let isShared = sessionStorage.getItem("spuddle-rows") === "true";
/** @type {Map<string, () => unknown>} */
const lifts = new Map();
let letterTypedAt = -Infinity;
let tabbing = false; // Space and Enter mean Go, unless Tab has been used to reach a control.

/** @param {boolean} shared */
export function shareKeyboard(shared) {
  isShared = shared;
  sessionStorage.setItem("spuddle-rows", String(shared));
  redraw();
}

/** A lone player's pad is the last one used, unless another is the one in play. */
function lonePad() {
  const { seats, unplugged } = box.view.table;
  const seated = seats.filter(atPad).map((seat) => seat.colour);
  const free = COLOURS.filter((colour) => !seats.some((seat) => seat.colour === colour));
  const pads = [seated, free, COLOURS].map((some) => some.filter((colour) => !unplugged.includes(colour)));
  const usable = pads.find((some) => some.length) ?? COLOURS;
  return usable.find((colour) => colour === lastPad) ?? usable[0];
}

/**
 * The computer's keys for a pad, if it has any. While a word may be typed for the tray, the letters
 * are for that word, and whoever is laying it has the row of digits.
 * @param {Colour} colour
 */
export function keysOf(colour) {
  if (mayLay()) return colour === (box.view.table.prompt.colours[0] ?? lonePad()) ? ROWS.red : "";
  return (isShared ? ROWS[colour] : colour === lonePad() && ALONE) || "";
}

export const rollKey = () => (isShared || mayLay() ? "0" : "R");

/** Whether the key belongs to the word for the tray, wherever the focus is. @param {KeyboardEvent} event */
function typesTheWord({ key, timeStamp }) {
  const field = wordField();
  if (key === "Enter") return Boolean(field?.value) && field === document.activeElement;
  if (!/^([a-z]|Backspace)$/i.test(key) || !(field || timeStamp - letterTypedAt < LATE_LETTERS_MS)) return false;
  letterTypedAt = timeStamp;
  field?.focus({ preventScroll: true });
  return true;
}

/** Rows go by place and not by letter, so that they stay rows on any layout. @param {KeyboardEvent} event */
function labelOf({ code, key }) {
  const label = PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Numpad)(?=.$)/, "");
  return isShared || /^\d$/.test(label) ? label : key.toUpperCase();
}

/** @param {KeyboardEvent} event */
function controlFor(event) {
  if (event.key === " " || event.key === "Enter") {
    const focused = document.activeElement;
    return tabbing && focused !== wordField() && focused?.matches("button, a, input, select, summary") ? null : GO;
  }
  const label = labelOf(event);
  const pad = label.length === 1 && COLOURS.find((colour) => keysOf(colour).includes(label));
  return pad && padKey(pad, KEYS[keysOf(pad).indexOf(label)]);
}

/** @param {() => void} roll is what the roll key does */
export function listenToKeys(roll) {
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbing = true;
    const isElsewhere = document.querySelector("dialog[open], #named input:focus");
    if (!box.view || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (typesTheWord(event)) return;
    const control = controlFor(event);
    if (control || labelOf(event) === rollKey()) event.preventDefault();
    if (event.repeat) return;
    lifts.get(event.code)?.();
    if (control) lifts.set(event.code, press(control));
    else if (labelOf(event) === rollKey()) roll();
  });
  addEventListener("keyup", (event) => {
    lifts.get(event.code)?.();
    if (lifts.delete(event.code)) event.preventDefault();
  });
  addEventListener("pointerdown", () => { tabbing = false; }, true);
}
