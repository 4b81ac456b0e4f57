// The roll: dice that spell a word when tapped, and this phone's own ways to make them out.

import { byId, el, faceText } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { recall, remember } from "./memory.js";

const [large, aloud] = /** @type {HTMLInputElement[]} */ (["large-dice", "dice-aloud"].map(byId));
const voice = new Audio(); // one element, since a phone lets it play only after it has been tapped for
/** @type {string[]} */ let faces = [];
/** @type {string[]} */ let unread = [];
/** @type {(letters: string) => void} */ let onTap;

/**
 * @param {PhoneView} view @param {string | null} typed null when no word is wanted
 * @param {(letters: string) => void} tapped is given nothing for a wild face
 */
export function showDice(view, typed, tapped) {
  const isNew = String(view.faces ?? []) !== String(faces);
  [faces, onTap] = [view.faces ?? [], tapped];
  paint(byId("faces"), [faces, typed === null], () => faces.map((face) => (typed === null
    ? el("span", { class: "die" }, faceText(face))
    : el("button", { class: "die", tabindex: -1, onclick: () => onTap(face === "?" ? "" : face.toLowerCase()) }, faceText(face)))));
  let left = (typed ?? "").toUpperCase();
  for (const [index, face] of faces.entries()) {
    byId("faces").children[index].classList.toggle("used", left.includes(face));
    left = left.replace(face, " ");
  }
  if (!isNew) return;
  byId("heard").textContent = faces.length ? `${view.round}. The dice are ${faces.map((face) => (face === "?" ? "wild" : face)).join(", ")}.` : "";
  readAloud();
}

function readAloud() {
  unread = aloud.checked ? [...faces] : [];
  readNext();
}

function readNext() {
  const face = unread.shift();
  if (!face) return voice.pause();
  voice.src = `/sound/face-${face === "?" ? "wild" : face.toLowerCase()}`;
  voice.play().catch(() => {}); // it was cut short by the next roll, or the page has had no tap yet
}

const resize = () => document.body.classList.toggle("large-dice", large.checked);

for (const box of [large, aloud]) {
  box.checked = Boolean(recall(box.id));
  box.addEventListener("change", () => remember(box.id, box.checked ? "on" : ""));
}
large.addEventListener("change", resize);
aloud.addEventListener("change", readAloud);
voice.addEventListener("ended", readNext);
resize();
