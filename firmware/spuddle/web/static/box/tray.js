// The camera's picture, the letters read from it, and a tap to put one right.

import { actionOf, messageOf } from "../shared/actions.js";
import { keepShape, mark, placed, spot } from "../shared/dice-marks.js";
import { pickFace } from "../shared/face-picker.js";
import { classes, h, html, redraw } from "../shared/page.js";
import { diceToCorrect, faceText } from "../shared/pieces.js";
import { working } from "./drawer.js";
import { tell } from "./guide.js";
import { LayingBar, mayLay, useDragging } from "./laying.js";
import { box } from "./state.js";

const PICTURE_KEPT_MS = 10_000; // By then it will have loaded.
/** @type {string | undefined} */
let picture;

/** @param {BlobPart} jpeg */
export function showPicture(jpeg) {
  if (picture) setTimeout(URL.revokeObjectURL, PICTURE_KEPT_MS, picture);
  picture = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
  redraw();
}

const faces = () => box.view.table.tray.dice.map(({ face }) => face).join();
const diceOnShow = () => (actionOf("correct") || box.view.table.stage === "say" ? box.view.table.tray.dice : []);

/** @param {Die} [die] is left out to add one @param {object} [place] */
async function correct(die, place) {
  const action = actionOf("correct");
  if (!action) return;
  const before = faces();
  const index = die ? box.view.table.tray.dice.indexOf(die) : null;
  const face = await pickFace(die, action);
  if (face === undefined) return;
  if (faces() === before) box.send(messageOf(action, { index, face, ...place }));
  else tell("The dice changed while you chose. Tap it again.");
}

/** @param {{view: BoxView}} props */
export function Tray({ view }) {
  const { handlers, outline } = useDragging();
  return html`
    <section class="tray" aria-label="The dice tray">
      <div id="picture" class=${classes("picture", mayLay() && "laying")} ...${handlers}>
        <img src=${picture} alt="The tray, as the camera sees it" onLoad=${keepShape}
          onClick=${(/** @type {MouseEvent} */ event) => correct(undefined, spot(event))} />
        ${view.table.own_dice ? ownDice(diceOnShow()) : actionOf("correct") && marks(view.table.tray)}
        ${!working.camera && html`<p id="blind">No camera</p>`}
        ${outline}
      </div>
      ${h(LayingBar, { view })}
    </section>`;
}

/** @param {Die[]} dice */
const ownDice = (dice) => html`
  <div id="own-dice" aria-hidden="true" style=${{ "--across": Math.ceil(Math.sqrt(dice.length * 1.3)) }}>
    ${dice.map((die) => html`<span class="die" onClick=${() => correct(die)}>${faceText(die.face)}</span>`)}
  </div>`;

/** @param {TableView["tray"]} tray */
function marks({ dice, doubts }) {
  const leaning = doubts.filter((doubt) => doubt.trouble === "stacked" && doubt.x !== null);
  // A die that was typed in, and not seen, has the picture's centre for its place.
  const wasSeen = (/** @type {Die} */ die) => die.x !== 0.5 || die.y !== 0.5;
  return html`
    <div id="marks">
      ${leaning.map((doubt) => html`<i class="mark doubtful" style=${placed({ ...doubt, size: 0.16 })}></i>`)}
      ${dice.map((die) => wasSeen(die) && mark(die, { tabindex: -1, onClick: () => correct(die) }))}
    </div>`;
}

export function letters() {
  const dice = diceOnShow();
  const open = Boolean(actionOf("correct"));
  const sorted = [...dice].sort((a, b) => a.face.localeCompare(b.face));
  return html`
    <div id="letters" role="group" aria-label="The letters" style=${{ "--dice": dice.length + 1 }}>
      ${(open || dice.length > 0) && diceToCorrect(sorted, correct, !open)}
    </div>`;
}
