// A dialog that changes, confirms, adds or removes one die.

import { el, faceText } from "./dom.js";

const FACES = [..."ABCDEFGHIJKLMNOPQ", "QU", ..."RSTUVWXYZ?"];

document.head.append(el("link", { rel: "stylesheet", href: new URL("face-picker.css", import.meta.url) }));

/**
 * Gives the chosen face, null to remove the die, or undefined if cancelled.
 * Leave `face` out to add a die. Choosing the same face again confirms it.
 */
export function pickFace({ face, alternatives = [], removable = false } = {}) {
  return new Promise((resolve) => {
    const likely = [...new Set([face, ...alternatives].filter(Boolean))];
    const tile = (choice) => el("button", { class: "die", "aria-label": nameOf(choice), onclick: () => finish(choice) }, faceText(choice));
    const dialog = el("dialog", { class: "face-picker", "aria-labelledby": "face-picker-title", onkeydown: typed, onclose: () => finish() },
      el("h2", { id: "face-picker-title" }, face ? "What is on this die?" : "Add a die"),
      likely.length > 0 && el("div", { class: "likely", role: "group", "aria-label": "Most likely" }, likely.map(tile)),
      el("div", { class: "faces", role: "group", "aria-label": "Every face" }, FACES.map(tile)),
      el("footer", { role: "group" },
        removable && el("button", { class: "error", onclick: () => finish(null) }, "Remove this die"),
        el("button", { onclick: () => finish() }, "Cancel")));

    function nameOf(choice) {
      return choice === "?" ? "Wild" : faceText(choice);
    }

    function typed(event) {
      event.stopPropagation();
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toUpperCase();
      // Most sets have Qu in place of Q.
      if (FACES.includes(key)) finish(key === "Q" ? "QU" : key);
    }

    function finish(choice) {
      resolve(choice);
      dialog.close();
      dialog.remove();
    }

    document.body.append(dialog);
    dialog.showModal();
  });
}
