// A game for one. The laptop plays it as a phone would, in a frame beside the board.

import { recall, remember } from "../play/memory.js";
import { actionOf } from "../shared/actions.js";
import { classes, html, redraw } from "../shared/page.js";
import { box, take } from "./state.js";

/** The address that the frame was opened at, while there is a frame. */
let path = "";
/** @type {boolean | undefined} */
let seated;

const frame = () => document.querySelector("iframe");

/** The daily game has no seat at the table, so its frame stays until its player leaves it. */
const isOffTheTable = () => recall("solo") === "daily";

/** @param {string} address is empty to close the frame */
export function playInFrame(address) {
  remember("solo", address && (address.includes("solo=daily") || isOffTheTable() ? "daily" : "on"));
  path = address;
  redraw();
  frame()?.focus();
}

/** The frame stays for as long as it has a seat, even if friends join it. */
export function followSeat() {
  const { seats, in_a_pub: inAPub } = box.view.table;
  const guest = recall("solo") && recall("token")?.split(".")[0];
  const wasSeated = seated;
  seated = !inAPub && seats.some(({ id }) => id === guest);
  if ((seated || isOffTheTable()) && !path) playInFrame("/play"); // This page has been reloaded.
  if (!seated && wasSeated !== false && !isOffTheTable()) playInFrame("");
}

export const isFrameInSight = () => Boolean(path) && (isOffTheTable() || !box.view.table.paused);

function leaveDaily() {
  if (!isOffTheTable()) return;
  remember("solo", "on");
  if (!seated) playInFrame("");
}

/** In a pause the frame is only out of sight, so that its player stays connected. */
export const soloFrame = () => path && html`
  <iframe id="solo" title="Your game" src=${path} onleft=${leaveDaily}
    class=${classes(isFrameInSight() && "in-sight", isOffTheTable() && "off-the-table")}></iframe>`;

export function backButton() {
  if (isOffTheTable()) return html`<button onClick=${() => playInFrame("")}>Back</button>`;
  // The frame's own button may be out of sight on a short screen.
  const end = box.view.table.self_paced && !box.view.table.paused && actionOf("end-game");
  if (end) return html`<button onClick=${() => take(end)}>${end.label}</button>`;
  return path && !seated && html`<button onClick=${() => playInFrame("")}>Back</button>`;
}

// After a click on the board, letters are still for the word and Enter for Go, and not for a pad.
addEventListener("keydown", (event) => {
  if (!isFrameInSight()) return;
  event.stopImmediatePropagation();
  const isLetter = /^[a-z]$/i.test(event.key) && !document.querySelector("dialog[open]");
  if (isLetter) frame()?.contentDocument?.getElementById("word")?.focus();
  else if (event.key === "Enter" && document.activeElement === document.body) {
    frame()?.contentDocument?.getElementById("go")?.click();
  }
}, true);

// The frame is given its token just after its seat.
addEventListener("storage", () => {
  if (box.view) followSeat();
  redraw();
});
