// What lies over a page: a dialog, which is redrawn with the page, and a passing sentence.

import { reason, show } from "./page.js";

/** @typedef {(close: (answer?: any) => void) => import("./page.js").Content} DialogTemplate */

const TOAST_SECONDS = 5;

/**
 * Gives whatever the template passes to `close`. Escape closes it too, unless it is `required`.
 * @param {{label: string, kind?: string, required?: boolean}} options @param {DialogTemplate} template
 */
export function openDialog({ label, kind = "", required = false }, template) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = kind;
  dialog.setAttribute("aria-label", label);
  return new Promise((resolve) => {
    /** @param {unknown} [answer] */
    function close(answer) {
      dialog.close();
      remove();
      dialog.remove();
      resolve(answer);
    }
    const remove = show(() => template(close), dialog);
    dialog.onclose = () => (required && dialog.isConnected ? dialog.showModal() : close());
    dialog.showModal();
  });
}

/** Shows a sentence for a few seconds, above any open dialog. @param {string} text */
export function toast(text, { bad = false } = {}) {
  document.querySelector(".toast")?.remove();
  const place = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("[data-toasts]");
  const sentence = document.createElement("p");
  sentence.className = bad ? "toast bad" : "toast";
  sentence.setAttribute("role", "alert");
  sentence.textContent = text;
  (place ?? document.body).append(sentence);
  setTimeout(() => sentence.remove(), TOAST_SECONDS * 1000);
}

/** @param {unknown} fault is a sentence, or an Error that has one */
export const complain = (fault) => toast(reason(fault), { bad: true });

/** @type {number | undefined} */
let announcedAt;

/** @param {NoticeView[]} notices @param {number} now */
export function announce(notices, now) {
  const notice = notices.at(-1);
  const isDrawn = notice?.news === "dice"; // This one only reads out what the page already shows.
  const isNew = notice && notice.at !== announcedAt && now - notice.at < TOAST_SECONDS;
  if (isNew && !isDrawn) toast(notice.line, { bad: notice.is_a_fault });
  announcedAt = notice?.at;
}
