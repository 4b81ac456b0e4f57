// The roll: dice that spell a word when tapped, and this phone's own ways to make them out.

import { actionOf } from "../shared/actions.js";
import { classes, html, redraw, tickBox, useLayoutEffect } from "../shared/page.js";
import { die, faceText } from "../shared/pieces.js";
import { focusWord, keepKeyboard, typed, write } from "./answer.js";
import { recall, remember } from "./memory.js";

// There is one element for every face, since a phone lets one play only after it has been tapped for.
const voice = new Audio();

/** @param {string} face */
const spoken = (face) => (face === "?" ? "wild" : face);

/** @param {string[]} faces */
function readAloud([face, ...rest]) {
  if (!face) return voice.pause();
  voice.src = `/sound/face-${spoken(face).toLowerCase()}`;
  voice.onended = () => readAloud(rest);
  voice.play().catch(() => {}); // It was cut short by the next roll, or the page has had no tap yet.
}

/** @param {string[]} faces @param {number[]} used */
const letterButtons = (faces, used) => faces.map((face, place) => html`
  <button class=${classes("die", used.includes(place) && "used")} tabindex="-1" data-repeats
    onClick=${() => (face === "?" ? focusWord() : write(typed + face.toLowerCase()))}>${faceText(face)}</button>`);

/** @param {{view: PhoneView}} props */
export function Dice({ view: { faces, round, spelling } }) {
  const aloud = recall("dice-aloud");
  useLayoutEffect(() => readAloud(aloud ? faces : []), [aloud, faces.join()]);
  return html`
    <div id="faces" class=${Boolean(recall("large-dice")) && "large"} onMouseDown=${keepKeyboard}
      style=${{ "--rows-of-six": Math.ceil(faces.length / 6), "--rows-of-four": Math.ceil(faces.length / 4) }}>
      ${actionOf("answer") ? letterButtons(faces, spelling.used) : faces.map(die)}
    </div>
    <p id="heard" class="unseen" role="status">
      ${faces.length > 0 && `${round}. The dice are ${faces.map(spoken).join(", ")}.`}
    </p>`;
}

/** @param {string} name @param {string} label */
const option = (name, label) => tickBox(label, recall(name), (ticked) => {
  remember(name, ticked ? "on" : "");
  redraw();
});

export const diceOptions = () => [option("large-dice", "Large dice"), option("dice-aloud", "Read the dice aloud")];
