// Calls the console over HTTP, and asks for the PIN when it is needed.

import { el } from "./dom.js";

let asking;

/** Gives the JSON answer, or throws an Error with a sentence for the user and the `answer`. */
export async function call(method, path, body) {
  const response = await request(method, path, body);
  if (response.status === 401) {
    await askForPin();
    return call(method, path, body);
  }
  const answer = response.status === 204 ? null : await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { answer });
  return answer;
}

export function askForPin() {
  asking ??= new Promise((resolve) => {
    const pin = el("input", { id: "pin", type: "password", inputmode: "numeric", autocomplete: "off", required: true });
    const error = el("p", { class: "error", role: "alert" });
    const form = el("form", { class: "pin-form", onsubmit: submit },
      el("label", { for: "pin" }, "PIN"),
      pin,
      el("small", {}, "The console prints it when it starts. ", el("a", { href: "/pin" }, "Lost it?")),
      el("button", { class: "primary" }, "Unlock"),
      error);
    const dialog = el("dialog", { "aria-label": "Enter the PIN", onclose: () => asking && dialog.showModal() }, form);

    async function submit(event) {
      event.preventDefault();
      try {
        const response = await request("POST", "/api/pin", { pin: pin.value });
        if (!response.ok) throw new Error((await response.json()).error);
        asking = null;
        dialog.remove();
        resolve();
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
