// Presses the box's keys. Down and up are sent apart, so that the console itself times a hold.

import { redraw } from "../shared/page.js";
import { showHold, tell } from "./guide.js";
import { box, NUMBERS } from "./state.js";

/** @typedef {{type: string, pad?: Colour, key?: string}} Control */

/** @type {Control} */
export const GO = { type: "go" };
/** @param {Colour} pad @param {string} key @returns {Control} */
export const padKey = (pad, key) => ({ type: "key", pad, key });

// A key must stay put for longer than the driver's debounce, or it counts as contact bounce.
const SETTLE_MS = 70;
const HOLD_MS = 1500;
/** @type {Record<string, string>} */
const HOLDS = { go: "undo the last round", NO: "pause", JOKER: "hear the dice" };

/** Each of these is told of every press that the box acts on. @type {((control: Control) => void)[]} */
export const tapListeners = [];
/** @type {Colour | undefined} */
export let lastPad;
/** Each finger that is down, by the function that lifts it. @type {Map<() => unknown, Control>} */
const fingers = new Map();
/** @type {Map<number, () => unknown>} */
const liftsByPointer = new Map();
/** @type {Map<string, Promise<unknown>>} */
const queues = new Map();

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Control} control */
export const isDown = ({ pad, key }) => [...fingers.values()].some((held) => held.pad === pad && held.key === key);

/** @param {Control} control @param {boolean} down */
function move(control, down) {
  const name = `${control.pad} ${control.key}`;
  const moved = Promise.resolve(queues.get(name)).then(() => {
    box.send({ ...control, down });
    queueMicrotask(redraw); // The key goes out first, since drawing must not delay the light.
    return wait(SETTLE_MS);
  });
  queues.set(name, moved);
  return moved;
}

/** Puts a finger down, and gives the function that lifts it. @param {Control} control */
export function press(control) {
  const since = performance.now();
  const hold = HOLDS[control.key ?? control.type];
  const endHold = hold ? showHold(hold) : null;
  if (endHold) setTimeout(endHold, HOLD_MS);

  function act() {
    const tooSoon = box.guardLeft() > 0 && (control === GO || NUMBERS.includes(control.key ?? ""));
    if (tooSoon) tell("Too soon: the box waits a second after each step. Press again.");
    else for (const listener of tapListeners) listener(control);
  }

  function lift() {
    if (!fingers.delete(lift)) return;
    endHold?.();
    if (hold && performance.now() - since < HOLD_MS) act();
    return move(control, false);
  }

  fingers.set(lift, control);
  lastPad = control.pad ?? lastPad;
  move(control, true);
  if (!hold) act();
  return lift;
}

/** @param {Control} control */
export async function tap(control) {
  while (box.guardLeft() > 0) await wait(1000 * box.guardLeft());
  await press(control)();
}

/** The attributes that make a button work a control, for any number of pointers. @param {Control} control */
export const pressable = (control) => ({
  "data-repeats": true,
  onPointerDown(/** @type {PointerEvent & {currentTarget: Element}} */ event) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    liftsByPointer.set(event.pointerId, press(control));
  },
  onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
  // A screen reader, or Enter on a focused button, clicks with no pointer.
  onClick: (/** @type {PointerEvent} */ event) => event.detail === 0 && !event.pointerType && press(control)(),
});

addEventListener("lostpointercapture", ({ pointerId }) => {
  liftsByPointer.get(pointerId)?.();
  liftsByPointer.delete(pointerId);
});
addEventListener("blur", () => {
  for (const lift of fingers.keys()) lift();
});
