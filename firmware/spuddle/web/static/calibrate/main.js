// Shows what the camera sees, and what is wrong with it.

import { askForPin, call } from "../shared/api.js";
import { keepShape, mark, spot } from "../shared/dice-marks.js";
import { card, ownerHeader } from "../shared/owner.js";
import { classes, html, reason, redraw, repeat, show, useAttempt, useEffect } from "../shared/page.js";
import { connect } from "../shared/socket.js";
import { correct, frozen, lessonCard } from "./lesson.js";
import { outlines, syncRegion, trayCard } from "./region.js";

const REST_MS = 400;
/** @type {import("./lesson.js").Seen | undefined} */
let seen;
/** @type {string[] | undefined} */
let warnings;
/** @type {(() => void) | null} */
let roll = null;

async function look() {
  if (frozen) return;
  try {
    seen = await call("POST", "/api/inspect");
    warnings = seen?.warnings;
  } catch (fault) {
    warnings = [reason(fault)];
  }
  redraw();
}

/** Only the simulator has a page at "/", and only it can throw the dice for us. */
async function offerRoll() {
  if (!(await fetch("/", { redirect: "manual" })).ok) return;
  const socket = connect("/ws/box", {
    pin: askForPin,
    box(/** @type {{tray: string}} */ { tray }) {
      roll = tray === "webcam" ? null : () => socket.send({ type: "throw" });
    },
  });
}

function picture() {
  const shown = frozen ?? seen;
  const add = (/** @type {MouseEvent} */ event) =>
    frozen && correct({ ...spot(event), size: frozen.dice[0]?.size, added: true });
  const marks = shown?.dice.filter(({ face }) => face).map((die) =>
    mark(/** @type {Die} */ (die), { disabled: !frozen, onClick: () => correct(die) }));
  return html`
    <div id="picture" class=${classes("picture", frozen && "frozen")}>
      <img src=${shown?.picture} alt="What the camera sees" onLoad=${keepShape} onClick=${add} />
      ${outlines(seen?.tray)}
      ${marks}
      <b id="state">${frozen ? "Frozen" : "Live"}</b>
    </div>`;
}

function lightAndFocus() {
  if (!warnings) return "Looking…";
  if (!warnings.length) return html`<p class="fine">No blur, glare or darkness.</p>`;
  return warnings.map((warning) => html`<p class="warning">${warning}</p>`);
}

show(() => {
  const { error, attempt } = useAttempt();
  const run = (/** @type {() => Promise<unknown>} */ work) => attempt(work).then(redraw);
  useEffect(() => void run(syncRegion), []);
  return html`
    ${ownerHeader()}
    <main class="stack">
      <h1>Set up the camera</h1>
      <div class="view">${picture()}<p class="error" role="alert">${error}</p></div>
      <div class="stack">
        ${card("1. Light and focus", html`<div id="warnings" role="status">${lightAndFocus()}</div>`)}
        ${trayCard(seen?.tray, run)}
        ${lessonCard(seen, run, roll)}
      </div>
    </main>`;
});
repeat(look, REST_MS);
offerRoll();
