// Asks for the room code, which a console on a public address wants from a phone or a screen.

import { askForPin, request } from "./api.js";
import { el } from "./dom.js";

const CARD_CODE = /^[a-z0-9]{6}$/i; // one longer than a room code

/**
 * @param {string} label
 * @param {(code: string) => Promise<unknown>} take throws an Error with a sentence for the user
 * @param {Child[]} more
 */
function codeForm(label, take, ...more) {
  const code = el("input", { id: "room-code", required: true, maxlength: 20, autocomplete: "off", autocorrect: "off", autocapitalize: "characters", spellcheck: "false", enterkeyhint: "go" });
  const error = el("p", { class: "error", role: "alert" });
  const button = el("button", { class: "primary" }, "Go in");

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    button.disabled = true; // tries are few, so a double tap counts once
    await take(code.value.replace(/[\s-]/g, "")).then(() => error.replaceChildren(), (fault) => error.replaceChildren(fault.message));
    code.select();
    setTimeout(() => { button.disabled = false; }, 600);
  }

  return el("form", { class: "pin-form", onsubmit: submit }, el("label", { for: code.id }, label), code, button, error, more);
}

/** Not by `call`, which would take a wrong code for a want of the PIN. @param {string} code */
async function enter(code) {
  const response = await request("POST", "/api/room", { code });
  if (!response.ok) throw new Error((await response.json()).error);
}

/** For a phone. The code on a team's card will do as well. */
export function roomCodeForm() {
  return codeForm("Type the room code from the big screen, or the code on your team’s card.", async (code) => {
    if (CARD_CODE.test(code)) location.hash = code;
    else await enter(code).then(() => location.reload());
  });
}

/** For a big screen. The PIN will do as well. */
export function askForRoomCode() {
  return new Promise((resolve) => {
    const done = () => resolve(dialog.remove());
    const form = codeForm("Room code", (code) => enter(code).then(done),
      el("small", {}, "The host’s page shows it."),
      el("button", { type: "button", onclick: () => askForPin({ screen: true }).then(done) }, "Use the PIN instead"));
    const dialog = el("dialog", { "aria-label": "Enter the room code", onclose: () => dialog.isConnected && dialog.showModal() }, form);
    document.body.append(dialog);
    dialog.showModal();
  });
}
