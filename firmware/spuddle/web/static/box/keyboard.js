// The computer's keyboard as pads: all of it for one player, or a row each for friends.

import { byId } from "../shared/dom.js";
import { GO, padKey } from "./fingers.js";
import { atPad, COLOURS, KEYS } from "./seats.js";

/** Each row's keys in the order of a pad's, as a QWERTY keyboard labels them. */
export const ROWS = { red: "23456789", blue: "WERTYUIO", yellow: "SDFGHJKL", pink: "XCVBNM,." };
const ALONE = "234567JN";
const PUNCTUATION = { Comma: ",", Period: "." };

// Rows go by place, not by letter, so that they stay rows on any layout.
const labelAt = (code) => PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Numpad)(?=.$)/, "");

export function makeKeyboard(box, fingers) {
  const lifts = new Map();
  let lastPad = COLOURS[0];
  let tabbing = false;

  const keyboard = {
    shared: false,
    share(shared) {
      keyboard.shared = byId("share-keyboard").checked = shared;
      sessionStorage.setItem("spuddle-rows", shared);
      box.redraw();
    },
    /** A lone player's pad: the last one used, unless another is the one in play. */
    pad() {
      const { seats, unplugged } = box.view.table;
      const seated = seats.filter(atPad).map((seat) => seat.colour);
      const free = COLOURS.filter((colour) => !seats.some((seat) => seat.colour === colour));
      const pads = [seated, free, COLOURS].map((some) => some.filter((colour) => !unplugged.includes(colour)));
      const usable = pads.find((some) => some.length) ?? COLOURS;
      return usable.includes(lastPad) ? lastPad : usable[0];
    },
    /** The computer's keys for a pad, if it has any. */
    keysOf: (colour) => (keyboard.shared ? ROWS[colour] : colour === keyboard.pad() ? ALONE : undefined),
    rollKey: () => (keyboard.shared ? "0" : "R"),
    onRoll: () => {},
  };

  function labelOf({ code, key }) {
    const label = labelAt(code);
    return keyboard.shared || /^\d$/.test(label) ? label : key.toUpperCase();
  }

  function controlFor(event) {
    if (event.key === " " || event.key === "Enter") {
      return tabbing && event.target.matches("button, a, input, summary") ? null : GO;
    }
    const label = labelOf(event);
    const pad = label.length === 1 && COLOURS.find((colour) => keyboard.keysOf(colour)?.includes(label));
    return pad && padKey(pad, KEYS[keyboard.keysOf(pad).indexOf(label)]);
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbing = true;
    if (!box.view || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open], input:not([type]):focus")) return;
    const control = controlFor(event);
    if (control) event.preventDefault();
    if (event.repeat) return;
    lifts.get(event.code)?.();
    if (control) lifts.set(event.code, fingers.press(control));
    else if (labelOf(event) === keyboard.rollKey()) keyboard.onRoll();
  });

  addEventListener("keyup", (event) => {
    lifts.get(event.code)?.();
    if (lifts.delete(event.code)) event.preventDefault();
  });

  // Space and Enter mean Go, unless Tab has been used to reach a control.
  addEventListener("pointerdown", () => (tabbing = false), true);
  fingers.listen({ moved: ({ pad }) => (lastPad = pad ?? lastPad) });
  byId("share-keyboard").onchange = ({ target }) => keyboard.share(target.checked);
  keyboard.share(sessionStorage.getItem("spuddle-rows") === "true");
  return keyboard;
}
