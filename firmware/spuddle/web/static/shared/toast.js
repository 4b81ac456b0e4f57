// A sentence that shows for a few seconds, above any open dialog.

import { el } from "./dom.js";

const SHOWN_MS = 5000;
let showing;

export function toast(text, { bad = false } = {}) {
  showing?.remove();
  const node = (showing = el("p", { class: bad ? "toast bad" : "toast", role: "alert" }, text));
  (document.querySelector("dialog[open]") ?? document.querySelector("footer:not([hidden]) [data-toasts]") ?? document.body).append(node);
  setTimeout(() => node.remove(), SHOWN_MS);
}

/** Gives a function that toasts each of the console's notices once, if it is recent. */
export function noticeBoard() {
  let latest = -Infinity;
  return ({ notices }, now) => {
    const notice = notices.at(-1);
    const onShow = notice?.news === "dice"; // the voice reads out what a page has drawn
    if (notice && !onShow && notice.at !== latest && now - notice.at < SHOWN_MS / 1000) toast(notice.line);
    latest = notice?.at;
  };
}
