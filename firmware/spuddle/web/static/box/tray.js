// The camera's picture, the letters read from it, and a tap to put one right.

import { actionOf } from "../shared/actions.js";
import { dieName, keepShape, mark, placed, spot } from "../shared/dice-marks.js";
import { byId, el, faceText } from "../shared/dom.js";
import { pickFace } from "../shared/face-picker.js";
import { makeLaying } from "./laying.js";

const PICTURE_KEPT_MS = 10_000; // long enough to have loaded

export function makeTray(box, guide) {
  const [picture, camera] = [byId("picture"), byId("camera")];
  const laying = makeLaying(box);
  let drawn;

  const faces = () => box.view.table.tray.dice.map((die) => die.face).join();

  async function correct(index, place = {}) {
    const [before, { step }] = [faces(), actionOf("correct")];
    const die = box.view.table.tray.dice[index];
    const face = await pickFace({ ...die, removable: Boolean(die) });
    if (face === undefined) return;
    if (faces() === before) box.send({ type: "correct", step, index, face, ...place });
    else guide.tell("The dice changed while you chose. Tap it again.");
  }

  function draw(view) {
    const { table } = view;
    laying.draw(view);
    const open = Boolean(actionOf("correct"));
    const { dice, doubts } = open || table.phase === "reveal" ? table.tray : { dice: [], doubts: [] };
    const state = JSON.stringify([dice, doubts, open, table.own_dice]);
    if (state === drawn) return;
    drawn = state;

    const tiles = dice
      .map((die, index) => ({ die, index }))
      .sort((a, b) => a.die.face.localeCompare(b.die.face))
      .map(({ die, index }) => el("button",
        { class: die.sure ? "die" : "die doubtful", "aria-label": dieName(die), disabled: !open, onclick: () => correct(index) },
        faceText(die.face)));
    const add = el("button", { class: "die add", "aria-label": "Add a die", disabled: !open, onclick: () => correct() }, "+");
    byId("letters").replaceChildren(...tiles, ...(open || dice.length ? [add] : []));
    byId("letters").style.setProperty("--dice", dice.length + 1);

    byId("own-dice").hidden = !table.own_dice;
    byId("own-dice").style.setProperty("--across", Math.ceil(Math.sqrt(dice.length * 1.3)));
    byId("own-dice").replaceChildren(...(table.own_dice ? dice : []).map((die, index) =>
      el("span", { class: "die", onclick: () => open && correct(index) }, faceText(die.face))));
    byId("marks").replaceChildren(...(open && !table.own_dice ? marks(dice, doubts) : []));
  }

  function marks(dice, doubts) {
    // A die that was typed in, not seen, has the picture's centre for its place.
    const seen = dice.map((die, index) => (die.x !== 0.5 || die.y !== 0.5) && mark(die, { tabindex: -1, onclick: () => correct(index) }));
    const leaning = doubts.filter((doubt) => doubt.trouble === "stacked" && doubt.x !== null);
    return [...leaning.map((doubt) => el("i", { class: "mark doubtful", style: placed({ ...doubt, size: 0.16 }) })), ...seen.filter(Boolean)];
  }

  function showPicture(jpeg) {
    const url = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
    camera.src = url;
    setTimeout(URL.revokeObjectURL, PICTURE_KEPT_MS, url);
  }

  keepShape(picture);
  camera.onclick = (event) => actionOf("correct") && correct(undefined, spot(event, picture));
  return { draw, showPicture };
}
