// Words in the simulated dice: calling a challenge, and laying a row by typing or by dragging.

import { actionButtons, LineForm } from "../shared/actions.js";
import { spot } from "../shared/dice-marks.js";
import { h, html, useLayoutEffect, useRef, useState } from "../shared/page.js";
import { box, take } from "./state.js";

const SLIP_PX = 8; // A shorter drag is a tap.

const WORD_FIELD = {
  "aria-label": "The word to lay",
  placeholder: "Type a word, or drag the dice",
  maxlength: 24,
  autoCapitalize: "characters",
  onKeyDown: (/** @type {KeyboardEvent & {target: HTMLElement}} */ { key, target }) =>
    key === "Escape" && target.blur(),
};

export const mayLay = () => box.view.wants_row && box.source === "simulated";

export const wordField = () => document.forms.namedItem("lay")?.querySelector("input");

/** @param {string} word @param {HTMLInputElement} input */
function lay(word, input) {
  box.send({ type: "lay", word });
  input.value = "";
}

/** @param {{view: BoxView}} props */
export function LayingBar({ view: { actions, table } }) {
  useLayoutEffect(() => {
    if (table.prompt.ask === "prove") wordField()?.focus({ preventScroll: true });
  }, [table.step]);
  return html`
    <div id="laying">
      <div id="challenges">${actionButtons(actions.filter(({ type }) => type === "prove"), take)}</div>
      ${mayLay() && h(LineForm, { id: "lay", field: WORD_FIELD, button: "Lay it", primary: true, send: lay })}
    </div>`;
}

/** Gives the picture's handlers for dragging a die, and the outline of the die that is in the hand. */
export function useDragging() {
  const grip = useRef(/** @type {{x: number, y: number, event: PointerEvent} | null} */ (null));
  const [held, setHeld] = useState(/** @type {{x: number, y: number} | null} */ (null));

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function move(event) {
    const from = grip.current?.event;
    if (!from || !event.buttons) return;
    if (!held && Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY) < SLIP_PX) return;
    event.currentTarget.setPointerCapture(event.pointerId); // This also keeps the click from the die's mark.
    setHeld(spot(event));
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    const to = spot(event);
    if (grip.current && held && event.type === "pointerup") {
      box.send({ type: "drag", x: grip.current.x, y: grip.current.y, to_x: to.x, to_y: to.y });
    }
    grip.current = null;
    setHeld(null);
  }

  const handlers = {
    onDragStart: (/** @type {Event} */ event) => event.preventDefault(),
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      grip.current = mayLay() ? { ...spot(event), event } : null;
    },
    onPointerMove: move,
    onPointerUp: letGo,
    onPointerCancel: letGo,
  };
  return { handlers, outline: held && html`
    <i id="held-die" style=${{ left: `${100 * held.x}%`, top: `${100 * held.y}%` }}></i>` };
}
