// The part of the picture that the console watches, and the tray that it has found.

import { call } from "../shared/api.js";
import { card } from "../shared/owner.js";
import { html } from "../shared/page.js";

const WHOLE = [0, 0, 1, 1];
const NEAR_ENOUGH = 0.02; // The tray that is found wavers from picture to picture.
let inUse = WHOLE;

/** @param {number[]} edges */
const isInUse = (edges) => edges.every((edge, index) => Math.abs(edge - inUse[index]) < NEAR_ENOUGH);

/** Sets the region, or only reads it if none is given. @param {number[]} [edges] */
export async function syncRegion(edges) {
  const changes = edges && { tray: edges.map((edge) => Number(edge.toFixed(3))) };
  inUse = (await call(edges ? "PATCH" : "GET", "/api/settings", changes)).tray.value;
}

/** @param {string} id @param {number[]} edges */
function outline(id, [left, top, right, bottom]) {
  const inset = [top, 1 - right, 1 - bottom, left].map((edge) => `${100 * edge}%`).join(" ");
  return html`<i id=${id} class="region" style=${{ inset }}></i>`;
}

/** @param {number[] | null} [found] */
export const outlines = (found) => [outline("in-use", inUse), found && !isInUse(found) && outline("found", found)];

/** @param {number[] | null | undefined} found @param {(work: () => Promise<unknown>) => void} attempt */
export function trayCard(found, attempt) {
  const better = found && !isInUse(found);
  const watched = isInUse(WHOLE) ? "the whole picture" : "only the bright part";
  const tray = better ? "The dashed line looks like a tray." : found ? "That is the tray." : "No tray stands out.";
  const use = (/** @type {number[]} */ edges) => () => attempt(() => syncRegion(edges));
  return card("2. The tray", html`
    <p id="tray-state" role="status">The console watches ${watched}. ${tray}</p>
    <div class="actions">
      <button disabled=${!better} onClick=${found && use(found)}>Use this tray</button>
      <button disabled=${isInUse(WHOLE)} onClick=${use(WHOLE)}>Use the whole picture</button>
    </div>`);
}
