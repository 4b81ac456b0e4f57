// Teaches the reader one roll: freeze it, put its letters right, and send them all.

import { askQuestion } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { pickFace } from "../shared/face-picker.js";
import { card } from "../shared/owner.js";
import { html, redraw } from "../shared/page.js";

/**
 * @typedef {{picture: string, dice: Die[], tray: number[] | null, warnings: string[], taught: (string | null)[]}} Seen
 * @typedef {Omit<Partial<Die>, "face"> & {face?: string | null, added?: boolean}} Example
 * An example whose face is null marks something that is not a die.
 */

const LIVE = "Only if they read badly, and between games. Roll, then freeze. Six rolls or so take two minutes.";
const FROZEN = "Check every letter. Tap a die to change or remove it, or the picture where one was missed.";
const NONE_FOUND = "No dice were found. Tap the picture at each die to name it, or cancel and roll again.";
const SETTLING = "Waiting for the dice to lie still…";
const UNSETTLED = "The dice could not be read: something is moving, a hand is over them, or it is too dark.";
// An untaught letter can be mistaken for a taught one, and the rarest are slow to come up.
const FINISH = "Before you stop, turn up by hand any unlit letters that your dice have, and teach those too.";
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const TRIES = 20;
const BETWEEN_TRIES_MS = 200;

/** @type {{picture: string, dice: Example[]} | null} */
export let frozen = null;
let settling = false;

/** A picture taken just after a roll is of dice that the console has yet to read, so this waits. */
async function freeze() {
  for (let tries = 0; tries < TRIES && !frozen; tries++) {
    const seen = await call("POST", "/api/inspect?hold=true");
    settling = !seen.settled;
    if (seen.settled) frozen = seen;
    else await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES_MS));
    redraw();
  }
  settling = false;
  if (!frozen) throw new Error(UNSETTLED);
}

function thaw() {
  frozen = null;
  redraw();
}

/** @param {Example} die */
export async function correct(die) {
  const face = await pickFace(die);
  if (face === undefined || !frozen) return;
  frozen.dice = frozen.dice.filter((other) => other !== die);
  // Removing what the reader found is a lesson too. Removing a die that was added by mistake is not.
  if (face || !die.added) frozen.dice.push({ ...die, face, sure: true });
  redraw();
}

const teach = () =>
  call("POST", "/api/lessons", { dice: frozen?.dice.map(({ x, y, face }) => ({ x, y, face })) }).then(thaw);

async function forget() {
  const question = { question: "Forget every die that you have taught?", yes: "Forget them" };
  if (await askQuestion(question)) await call("DELETE", "/api/lessons");
}

/**
 * @param {Seen | undefined} seen @param {(work: () => Promise<unknown>) => void} attempt
 * @param {(() => void) | null} roll
 */
export function lessonCard(seen, attempt, roll) {
  const { taught = [], warnings = [] } = seen ?? {};
  const known = LETTERS.filter((letter) => taught.some((face) => face?.[0] === letter));
  const kept = `${taught.length} dice taught; ${known.length} of 26 letters seen.`;
  const progress = known.length < LETTERS.length ? `${kept} ${FINISH}` : kept;
  // A damaged file of lessons counts as none, and its warning says to forget them.
  const mayForget = taught.length > 0 || warnings.length > 0;
  return card("3. Teach it your dice", html`
    <p role="status">${settling ? SETTLING : !frozen ? LIVE : frozen.dice.length ? FROZEN : NONE_FOUND}</p>
    <div class="actions">
      ${frozen ? html`
        <button class="primary" disabled=${!frozen.dice.length}
          onClick=${() => attempt(teach)}>All correct: teach</button>
        <button onClick=${thaw}>Cancel</button>` : html`
        ${roll && html`<button onClick=${roll}>Roll</button>`}
        <button class="primary" disabled=${!seen} onClick=${() => attempt(freeze)}>Freeze this roll</button>`}
    </div>
    <div id="alphabet" role="img" aria-label="Letters taught: ${known.join(" ") || "none"}">
      ${LETTERS.map((letter) => html`<span class=${known.includes(letter) ? "die" : "die untaught"}>${letter}</span>`)}
    </div>
    <div class="actions">
      <p id="progress" class="aside">${seen && (taught.length ? progress : "Nothing taught yet.")}</p>
      ${mayForget && html`<button onClick=${() => attempt(forget)}>Forget</button>`}
    </div>`);
}
