// A phone as the camera: takes a photo of real dice, and has its letters checked.

import { keyOf } from "./actions.js";
import { request } from "./api.js";
import { el, faceText } from "./dom.js";
import { pickFace } from "./face-picker.js";

const LONGEST_SIDE = 2048; // The reader uses no more pixels than this.
const MOST_MEGABYTES = 20; // the console cuts a larger upload short, and the browser then hides why

document.head.append(el("link", { rel: "stylesheet", href: new URL("photo-roll.css", import.meta.url) }));

/**
 * The message that plays the roll, or null. Call it from a tap, so that the camera may open.
 * @param {Action} action @param {string | null} [token] a player's; the host has a cookie
 * @returns {Promise<Message | null>}
 */
export function photographRoll(action, token) {
  /** @type {(Partial<Die> & {face: string})[]} */
  let dice = [];
  let usual = 0;
  let photos = 0;
  const file = el("input", { type: "file", accept: "image/*", capture: "environment", hidden: true, onchange: read });
  const [status, picture] = [el("p", { role: "status" }), el("img", { alt: "Your photo" })];
  const [frame, marks] = [el("div", { class: "frame", hidden: true }, picture), el("div")];
  const letters = el("div", { class: "letters", role: "group", "aria-label": "The letters" });
  const take = el("button", { onclick: () => file.click() }, "Take a photo");
  const play = el("button", { class: "primary", hidden: true, onclick: () => dialog.close("play") }, action.yes);
  const dialog = el("dialog", { class: "photo-roll", "aria-label": "Photograph real dice", "data-action": keyOf(action) },
    el("h2", {}, "Photograph real dice"), status, frame, letters, file,
    el("footer", { role: "group" }, play, take, el("button", { onclick: () => dialog.close() }, "Cancel")));

  /** @param {string} text */
  function say(text, bad = false) {
    status.textContent = text;
    status.classList.toggle("error", bad);
  }

  async function read() {
    const [photo, number] = [file.files?.[0], ++photos];
    if (!photo) return;
    [frame.hidden, play.hidden, file.value] = [true, true, ""];
    letters.replaceChildren();
    say("Reading the dice…");
    try {
      const seen = await upload(await shrink(photo), token);
      if (number !== photos) return;
      [picture.src, usual, frame.hidden] = [seen.picture, seen.count, false];
      dice = seen.dice.sort((/** @type {Die} */ a, /** @type {Die} */ b) => a.face.localeCompare(b.face));
      take.textContent = "Take another";
      draw();
    } catch (fault) {
      if (number === photos) say(/** @type {Error} */ (fault).message, true);
    }
  }

  function draw() {
    const count = dice.length === usual ? `${usual} dice.` : `${dice.length} found, where a roll has ${usual}.`;
    say(dice.length ? `${count} Check the letters, and tap any that is wrong.` : "No dice were found. Take it again from straight above, or add the letters.");
    play.hidden = !dice.length;
    marks.replaceChildren(...dice.filter((die) => die.size).map((die) =>
      el("b", { class: !die.sure && "doubtful", "aria-hidden": "true", style: { "--x": die.x, "--y": die.y, "--size": die.size } }, faceText(die.face))));
    letters.replaceChildren(
      ...dice.map((die, index) => el("button",
        { class: die.sure ? "die" : "die doubtful", "aria-label": `${die.face === "?" ? "Wild" : faceText(die.face)}${die.sure ? "" : ", doubtful"}`, onclick: () => correct(index) },
        faceText(die.face))),
      el("button", { class: "die add", "aria-label": "Add a die", onclick: () => correct(dice.length) }, "+"));
  }

  /** @param {number} index past the end, to add a die */
  async function correct(index) {
    const face = await pickFace({ ...dice[index], removable: index < dice.length });
    if (face === undefined) return;
    dice.splice(index, 1, ...(face ? [{ ...dice[index], face, sure: true }] : []));
    draw();
    /** @type {HTMLElement} */ (letters.children[index]).focus();
  }

  frame.append(marks);
  say("Roll the dice, and photograph them from straight above.");
  document.body.append(dialog);
  dialog.showModal();
  file.click();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "play" ? { type: action.type, step: action.step, faces: dice.map((die) => die.face) } : null);
  }));
}

/**
 * An upright JPEG that uploads quickly, and holds no record of where it was taken.
 * A file that the browser cannot open is left as it is, so that the console can say what is wrong.
 * @param {Blob} photo @returns {Promise<Blob>}
 */
async function shrink(photo) {
  const bitmap = await createImageBitmap(photo).catch(() => null);
  if (!bitmap) return photo;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white"; // A JPEG would otherwise make transparent parts black.
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new Promise((resolve) => canvas.toBlob((small) => resolve(small ?? photo), "image/jpeg", 0.92));
}

/** @param {Blob} photo @param {string | null} [token] */
async function upload(photo, token) {
  if (photo.size > MOST_MEGABYTES * 1e6) throw new Error(`A photo can be up to ${MOST_MEGABYTES} MB.`);
  const response = await request("POST", "/api/photo", photo, token ? { Authorization: `Bearer ${token}` } : {});
  const answer = await response.json().catch(() => ({ error: "The photo did not reach the console." })); // a proxy's refusal
  if (answer.error) throw new Error(answer.error);
  return answer;
}
