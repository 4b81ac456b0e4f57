// Words in the simulated dice: calling a challenge, and laying a row by typing or by dragging.

import { byId, el } from "../shared/dom.js";
import { paint } from "../shared/paint.js";

const OFFERED = ["prove", "overturn"];
const SLIP_PX = 8; // a shorter drag is a tap

/** @param {Box} box */
export function makeLaying(box) {
  const picture = byId("picture");
  const buttons = el("div", { id: "challenges" });
  // With no `type`, the keyboard's pads leave its keys alone.
  const word = el("input", { "aria-label": "The word to lay", placeholder: "Type a word, or drag the dice", maxlength: 24, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  const form = el("form", { id: "lay", hidden: true, onsubmit: lay }, word, el("button", { class: "primary" }, "Lay it"));
  const ghost = el("i", { id: "held-die", hidden: true });
  /** @type {PointerEvent | null} */
  let grip = null;

  /** @param {SubmitEvent} event */
  function lay(event) {
    event.preventDefault();
    box.send({ type: "lay", word: word.value });
    word.value = "";
    word.blur(); // so that Space is Go again
  }

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height].map((part) => Math.min(1, Math.max(0, part)));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!grip || (ghost.hidden && Math.hypot(event.clientX - grip.clientX, event.clientY - grip.clientY) < SLIP_PX)) return;
    picture.setPointerCapture(event.pointerId); // which also keeps the click from the die's mark
    const [x, y] = placeOf(event);
    Object.assign(ghost.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    ghost.hidden = false;
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (grip && !ghost.hidden && event.type === "pointerup") {
      const [[x, y], [toX, toY]] = [grip, event].map(placeOf);
      box.send({ type: "drag", x, y, to_x: toX, to_y: toY });
    }
    [grip, ghost.hidden] = [null, true];
  }

  /** @param {BoxView} view */
  function draw({ actions, wants_row: wantsRow, table }) {
    form.hidden = !(wantsRow && box.source === "simulated");
    picture.classList.toggle("laying", !form.hidden);
    if (!form.hidden && table.prompt.ask === "prove" && word.dataset.step !== String(table.step)) word.focus({ preventScroll: true });
    word.dataset.step = String(table.step);
    paint(buttons, actions.filter(({ type }) => OFFERED.includes(type)), (some) => some.map(({ type, step, fields, label }) =>
      el("button", { onclick: (/** @type {MouseEvent} */ click) => click.detail > 1 || box.send({ type, step, ...fields }) }, label)));
  }

  picture.append(ghost);
  picture.after(el("div", { id: "laying" }, buttons, form));
  picture.addEventListener("dragstart", (event) => event.preventDefault());
  picture.addEventListener("pointerdown", (event) => {
    grip = form.hidden ? null : event;
  });
  picture.addEventListener("pointermove", move);
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) addEventListener(end, letGo);
  word.addEventListener("keydown", ({ key }) => key === "Escape" && word.blur());
  return { draw };
}
