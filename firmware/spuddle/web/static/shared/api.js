// Calls the console over HTTP, and asks for the PIN when it is needed.

import { el } from "./dom.js";

let asking;

/** Gives the JSON answer, or throws an Error with a sentence for the user and the `answer`. */
export async function call(method, path, body, headers) {
  const response = await request(method, path, body, headers);
  if (response.status === 401) {
    await askForPin();
    return call(method, path, body, headers);
  }
  const answer = response.status === 204 ? null : await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { answer });
  return answer;
}

/** With `screen`, the PIN lets this browser in as a big screen, and does not make it the owner. */
export function askForPin({ screen = false, optional = false } = {}) {
  asking ??= new Promise((resolve) => {
    const pin = el("input", { id: "pin", type: "password", inputmode: "numeric", autocomplete: "off", required: true });
    const error = el("p", { class: "error", role: "alert" });
    const form = el("form", { class: "pin-form", onsubmit: submit },
      el("h2", {}, screen ? "Let this screen in" : "Is this your console?"),
      el("p", {}, screen
        ? "It will show how to join, with the Wi-Fi password. It cannot change anything."
        : "Enter its PIN, and this browser will remember it."),
      el("label", { for: "pin" }, "PIN"),
      pin,
      el("small", {}, "The console prints it when it starts. ", el("a", { href: "/pin" }, "Lost it?")),
      el("button", { class: "primary" }, "Unlock"),
      error,
      optional
        ? el("button", { type: "button", onclick: () => dialog.close() }, "Not now")
        : el("small", {}, "You need no PIN to ", el("a", { href: "/play" }, "play"), "."));
    const dialog = el("dialog", { "aria-label": "Enter the PIN", onclose: () => asking && (optional ? finish(false) : dialog.showModal()) }, form);

    function finish(unlocked) {
      asking = null;
      dialog.remove();
      resolve(unlocked);
    }

    async function submit(event) {
      event.preventDefault();
      try {
        const response = await request("POST", "/api/pin", { pin: pin.value, screen });
        if (!response.ok) throw new Error((await response.json()).error);
        finish(true);
      } catch (fault) {
        error.textContent = fault.message;
        pin.select();
      }
    }

    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}

export async function request(method, path, body, more = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = json ? { "Content-Type": "application/json", ...more } : more;
  try {
    return await fetch(path, { method, headers, body: json ? JSON.stringify(body) : body });
  } catch {
    throw new Error("The console cannot be reached.");
  }
}
