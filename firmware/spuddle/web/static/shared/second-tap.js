// Stops the second half of a double tap from pressing anything, on every page.
//
// A tap is a second half if it comes soon after another and lands near it. It still counts if it
// is on a neighbour that was already there, such as the next die of a word, or if it is on the
// same field again, or on the same button again and that button is marked `data-repeats`.

const SOON_MS = 500;
const NEAR_PX = 48;
const CONTROLS = "button, a, input, select, textarea, summary, label";

/**
 * @typedef {{control: Element, name: string | null, box: DOMRect}} Neighbour
 * @typedef {{control: Element, at: number, x: number, y: number, neighbours: Neighbour[]}} Tap
 */

/** The simulator's page holds a phone's page in a frame, and a double tap can span the two. */
const shared = /** @type {{lastTap?: Tap}} */ (top);
let ignoring = false;

/** @param {Event} event */
const timeOf = (event) => performance.timeOrigin + event.timeStamp;

/** @param {Element} control */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

/** @param {Element} control */
const repeats = (control) => control.matches("[data-repeats], :not(button, a)");

/** @param {DOMRect} box @param {MouseEvent} event @param {number} margin */
const within = ({ left, right, top, bottom }, { clientX: x, clientY: y }, margin) =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest(CONTROLS) ?? target;
}

/** The controls that are in plain sight around a tap. @param {MouseEvent} event */
const neighboursOf = (event) => [...document.querySelectorAll(CONTROLS)]
  .map((control) => ({ control, name: nameOf(control), box: control.getBoundingClientRect() }))
  .filter(({ control, box }) => within(box, event, NEAR_PX)
    && control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)));

/** @param {MouseEvent} event @param {Tap} first */
function isSecondHalf(event, first) {
  const control = controlOf(event);
  if (timeOf(event) - first.at > SOON_MS) return false;
  if (control === first.control) return !repeats(control);
  if (Math.hypot(event.screenX - first.x, event.screenY - first.y) > NEAR_PX) return false;
  const before = first.neighbours.find((neighbour) => neighbour.control === control);
  return !(before?.name === nameOf(control) && within(before.box, event, 0));
}

/** @param {MouseEvent} event @param {Neighbour[]} neighbours */
function remember(event, neighbours) {
  shared.lastTap = { control: controlOf(event), at: timeOf(event), x: event.screenX, y: event.screenY, neighbours };
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", (event) => {
  ignoring = Boolean(shared.lastTap && isSecondHalf(event, shared.lastTap));
  if (ignoring) event.stopImmediatePropagation();
  else remember(event, neighboursOf(event));
}, true);

addEventListener("pointerup", (event) => {
  if (shared.lastTap && !ignoring) shared.lastTap.at = timeOf(event);
}, true);

// A touch that turns into a scroll was no tap.
addEventListener("pointercancel", () => { shared.lastTap = undefined; }, true);
addEventListener("mousedown", (event) => ignoring && swallow(event), true);

addEventListener("click", (event) => {
  if (event.detail) return ignoring && swallow(event);
  // A click from a key or a screen reader has no place, so it can only repeat the same button.
  if (!event.isTrusted || repeats(controlOf(event))) return;
  if (shared.lastTap?.control === controlOf(event) && isSecondHalf(event, shared.lastTap)) swallow(event);
  else remember(event, []);
}, true);
