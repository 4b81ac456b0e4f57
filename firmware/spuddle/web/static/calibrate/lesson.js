// Teaches the reader one roll: freeze it, put its letters right, and send them all.

import { call } from "../shared/api.js";
import { mark, spot } from "../shared/dice-marks.js";
import { byId } from "../shared/dom.js";
import { pickFace } from "../shared/face-picker.js";
import { showProgress } from "./progress.js";

const LIVE = "Only if they read badly, and between games. Roll, then freeze. Six rolls or so take two minutes.";
const FROZEN = "Check every letter. Tap a die to change or remove it, or the picture where one was missed.";
const NONE_FOUND = "No dice were found. Tap the picture at each die to name it, or cancel and roll again.";
const SETTLING = "Waiting for the dice to lie still…";
const UNSETTLED = "The dice could not be read: something is moving, a hand is over them, or it is too dark.";
const [TRIES, BETWEEN_TRIES_MS] = [20, 200];

/** A picture taken just after a roll is of dice that the console has yet to read. */
async function settledPicture() {
  for (let tries = 0; tries < TRIES; tries++) {
    const seen = await call("POST", "/api/inspect?hold=true");
    if (seen.settled) return seen;
    byId("teaching").textContent = SETTLING;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES_MS));
  }
  throw new Error(UNSETTLED);
}

export function makeLesson(trying) {
  let dice = null; // while frozen; a face of null marks something that is not a die
  let freezing = false;

  function draw() {
    byId("live").hidden = Boolean(dice);
    byId("frozen").hidden = !dice;
    byId("picture").classList.toggle("frozen", Boolean(dice));
    byId("state").textContent = dice ? "Frozen" : "Live";
    byId("teaching").textContent = dice ? (dice.length ? FROZEN : NONE_FOUND) : LIVE;
    byId("teach").disabled = !dice?.length;
    byId("marks").replaceChildren(...(dice ?? []).filter((die) => die.face).map((die) => mark(die, { onclick: () => correct(die) })));
  }

  async function correct(die) {
    const face = await pickFace({ ...die, removable: Boolean(die.face) });
    if (face === undefined) return;
    dice = dice.filter((other) => other !== die);
    // Removing what the reader found is a lesson too. Removing a die added by mistake is not.
    if (face || !die.added) dice.push({ ...die, face, sure: true });
    draw();
  }

  function thaw() {
    dice = null;
    draw();
  }

  byId("freeze").onclick = trying(async () => {
    if (freezing) return; // or the console could hold a later picture than the one on show
    freezing = true;
    try {
      const seen = await settledPicture();
      byId("camera").src = seen.picture;
      dice = seen.dice;
    } finally {
      freezing = false;
      draw();
    }
  });
  byId("teach").onclick = trying(async () => {
    byId("teach").disabled = true;
    const lessons = dice.map(({ x, y, face }) => ({ x, y, face }));
    await call("POST", "/api/lessons", { dice: lessons }).finally(draw);
    thaw();
  });
  byId("forget").onclick = trying(async () => {
    if (confirm("Forget every die that you have taught?")) await call("DELETE", "/api/lessons");
  });
  byId("thaw").onclick = thaw;
  byId("camera").onclick = (event) => dice && correct({ ...spot(event, byId("picture")), size: dice[0]?.size, added: true });
  draw();

  return {
    frozen: () => Boolean(dice),
    show(seen) {
      if (dice) return;
      byId("camera").src = seen.picture;
      byId("marks").replaceChildren(...seen.dice.map((die) => mark(die, { disabled: true })));
      byId("freeze").disabled = false;
      showProgress(seen);
    },
  };
}
