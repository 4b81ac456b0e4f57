// A phone as the camera: takes a photo of real dice, and has its letters checked.

import { actionOf } from "./actions.js";
import { inThisRoom, request } from "./api.js";
import { openDialog } from "./dialog.js";
import { keepShape, mark } from "./dice-marks.js";
import { pickFace } from "./face-picker.js";
import { edited, html, reason, redraw, useLayoutEffect, useRef } from "./page.js";
import { diceToCorrect } from "./pieces.js";
import { shrink } from "./shrink.js";

const LONGEST_SIDE = 2048; // The reader uses no more pixels than this.
const MOST_MEGABYTES = 20; // The console cuts a larger upload short, and the browser then hides why.

/**
 * @typedef {{picture: string, count: number, dice: (Partial<Die> & {face: string})[]}} Seen
 * @type {{seen?: Seen, error?: string} | null} The photo in hand. It has neither key while it is being read.
 */
let photo = null;

/**
 * Gives the message that plays the roll, if it is played. Call it from a tap, so that the camera may open.
 * @param {string | null} [token] is a player's, since the host has a cookie
 * @returns {Promise<import("./actions.js").Message | undefined>}
 */
export async function photographRoll(token) {
  const options = { label: "Photograph real dice", kind: "photo-roll" };
  const message = await openDialog(options, (close) => dialog(close, token));
  // A photo that another player's Go has overtaken waits for the next roll.
  if (actionOf("photo") || photo?.error) photo = null;
  return message;
}

/** @param {(message?: object) => void} close @param {string | null} [token] */
function dialog(close, token) {
  const file = useRef(/** @type {HTMLInputElement | null} */ (null));
  const openCamera = () => file.current?.click();
  useLayoutEffect(() => {
    if (!photo) openCamera();
  }, []);
  const action = actionOf("photo");
  const seen = photo?.seen;
  const play = () => close({ type: "photo", step: action?.step, faces: seen?.dice.map(({ face }) => face) });
  return html`
    <h2>Photograph real dice</h2>
    <p role="status" class=${(photo?.error || !action) && "error"}>${status()}</p>
    ${seen && reading(seen)}
    <input ref=${file} type="file" accept="image/*" capture="environment" hidden
      onChange=${edited((input) => read(input, token))} />
    <footer role="group">
      ${action && Boolean(seen?.dice.length) && html`<button class="primary" onClick=${play}>${action.yes}</button>`}
      ${action && html`<button onClick=${openCamera}>${seen ? "Take another" : "Take a photo"}</button>`}
      <button onClick=${() => close()}>${action ? "Cancel" : "Back to the game"}</button>
    </footer>`;
}

function status() {
  if (!actionOf("photo")) {
    const kept = photo && !photo.error ? " It is kept, so that you can play it for the next roll." : "";
    return `The game has moved on without your photo.${kept}`;
  }
  if (!photo) return "Roll the dice, and photograph them from straight above.";
  if (!photo.seen) return photo.error ?? "Reading the dice…";
  const { dice, count } = photo.seen;
  if (!dice.length) return "No dice were found. Take another photo from straight above, or tap + to add the letters.";
  const found = dice.length === count
    ? `All ${count} dice were found.`
    : `A roll has ${count} dice, but this photo shows ${dice.length}.`;
  return `${found} Check the letters, and tap any that is wrong.`;
}

/** @param {Seen} seen */
function reading({ picture, dice }) {
  /** @param {Seen["dice"][number]} [die] is left out to add one */
  async function correct(die) {
    const face = await pickFace(die);
    if (face === undefined) return;
    dice.splice(die ? dice.indexOf(die) : dice.length, 1, ...(face ? [{ ...die, face, sure: true }] : []));
    redraw();
  }
  const marks = dice.map((die) =>
    die.size && mark(/** @type {Die} */ (die), { tabindex: -1, "aria-hidden": true, onClick: () => correct(die) }));
  return html`
    <div class="picture"><img src=${picture} alt="Your photo" onLoad=${keepShape} />${marks}</div>
    <div class="letters" role="group" aria-label="The letters">${diceToCorrect(dice, correct)}</div>`;
}

/** @param {HTMLInputElement} input @param {string | null} [token] */
async function read(input, token) {
  const file = input.files?.[0];
  if (!file) return;
  input.value = "";
  photo = {};
  const taken = photo; // Another photo may replace this one before it has been read.
  redraw();
  try {
    // A file that the browser cannot open goes as it is, so that the console can say what is wrong.
    taken.seen = await upload((await shrink(file, LONGEST_SIDE, "image/jpeg")) ?? file, token);
    taken.seen?.dice.sort((a, b) => a.face.localeCompare(b.face));
  } catch (fault) {
    taken.error = reason(fault);
  }
  redraw();
}

/** @param {Blob} photo @param {string | null} [token] */
async function upload(photo, token) {
  if (photo.size > MOST_MEGABYTES * 1e6) throw new Error(`A photo can be up to ${MOST_MEGABYTES} MB.`);
  return request("POST", inThisRoom("/api/photo"), photo, token ? { Authorization: `Bearer ${token}` } : {});
}
