// The camera's picture, with each die marked on it as a button.

import { classes, html } from "./page.js";
import { dieName, faceText } from "./pieces.js";

/**
 * Handles an image's load. The marks need its shape, which a photo can change.
 * @param {{target: HTMLImageElement}} event
 */
export function keepShape({ target: image }) {
  image.parentElement?.style.setProperty("--aspect", String(image.naturalWidth / image.naturalHeight));
}

/** @param {{x: number | null, y: number | null, size?: number}} place */
export const placed = ({ x, y, size = 0.1 }) => ({ "--x": x, "--y": y, "--size": size });

/** @param {Die} die @param {object} attributes */
export const mark = (die, attributes) => html`
  <button class=${classes("mark", die.corrected ? "corrected" : !die.sure && "doubtful")} style=${placed(die)}
    aria-label=${dieName(die)} ...${attributes}><span>${faceText(die.face)}</span></button>`;

/** Where a pointer is, as fractions of the picture whose handler has its event. @param {MouseEvent} event */
export function spot({ currentTarget, clientX, clientY }) {
  const { left, top, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  const within = (/** @type {number} */ fraction) => Math.min(1, Math.max(0, fraction));
  return { x: within((clientX - left) / width), y: within((clientY - top) / height) };
}
