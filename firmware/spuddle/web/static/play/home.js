// What a phone adds at home: everyone's board, the dials, a hint, meanings, and how the game went.

import { byId, el, SYMBOLS } from "../shared/dom.js";
import { paint, write } from "../shared/paint.js";
import { nameTag, slice, tinted } from "../shared/pieces.js";
import { highlights } from "../shared/recap.js";
import { toast } from "../shared/toast.js";
import { dailyRecord } from "../shared/today.js";
import { count } from "../shared/wording.js";
import { recall } from "./memory.js";

const share = /** @type {HTMLTextAreaElement} */ (byId("share"));

/** @param {PhoneView} view @param {(message: Message) => void} tell */
export function showHome({ home, stage, colour, round }, tell) {
  const seats = home?.seats ?? [];
  write(byId("seated"), seats.length > 0 && `At the table: ${seats.map(({ name }) => name).join(", ")}`);
  const others = seats.filter((seat) => !home?.daily && (seat.colour !== colour || !(round || stage === "over")));
  paint(byId("boards"), others.map(({ name, colour, status, pieces, shown, slices }) => ({ name, colour, status, pieces, shown, slices: slices.length })),
    (some) => some.map((seat) => el("li", { style: tinted(seat.colour) },
      el("span", { class: "who" }, nameTag(`${SYMBOLS[seat.colour]} ${seat.name}`), el("small", {}, seat.status)), slice(seat))));
  paint(byId("pickers"), home?.pickers, (pickers) => pickers.map((picker) => drawPicker(picker, tell)));
  byId("history").hidden = !home;
  write(byId("clue"), home?.hint ?? "");
  paint(byId("meanings"), home?.meanings, (meanings) => meanings.map(({ word, text }) => el("div", {}, el("dt", {}, word), el("dd", {}, text))));
  paint(byId("recap"), home?.recap, highlights);
  showDaily(home?.daily?.line ?? "", home?.daily?.share ?? "");
}

/** @param {Picker} picker @param {(message: Message) => void} tell */
function drawPicker({ name, label, value, choices }, tell) {
  const select = el("select", { onchange: () => tell({ type: "dial", dial: name, value: choices[select.selectedIndex].value }) },
    choices.map((choice) => el("option", { selected: choice.value === value }, choice.text)));
  return el("label", {}, label, select);
}

/** @param {string} line @param {string} result */
async function showDaily(line, result) {
  byId("daily").hidden = !line;
  if (share.value === result) return;
  [byId("daily-line").textContent, share.value, byId("streak").textContent] = [line, result, ""];
  const record = result ? await dailyRecord(recall("name") ?? "") : null;
  if (record?.streak) byId("streak").textContent = `Your streak is ${count(record.streak, "day")}.`;
}

byId("copy").addEventListener("click", () => {
  share.select();
  // The newer clipboard API is only for HTTPS, which a box at home does not have.
  toast(document.execCommand("copy") ? "Copied. It gives no word away." : "It is selected, for you to copy.");
});
