// Calls the console over HTTP, and asks for the PIN or the room code when one is needed.

import { openDialog } from "./dialog.js";
import { AS_TYPED, html, submitted, useAttempt } from "./page.js";

/** A page whose address has `?rehearsal` is in the rehearsal's room, and never in the real night's. */
export const rehearsing = new URLSearchParams(location.search).has("rehearsal");

/** The address of a page, socket or route in the same room as this page. @param {string} path */
export const inThisRoom = (path) => (rehearsing ? `${path}${path.includes("?") ? "&" : "?"}rehearsal` : path);

/** @type {Promise<unknown> | null} */
let asking = null;

/**
 * Gives the JSON answer, or throws an Error that has a sentence for the user and the `answer`.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, headers) {
  const response = await request(method, path, body, headers);
  if (response.status !== 401) return answerOf(response);
  await askForPin();
  return call(method, path, body, headers);
}

/** @param {Response} response */
async function answerOf(response) {
  const answer = response.status === 204 ? null : await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { answer });
  return answer;
}

/** @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers] */
export function request(method, path, body, headers = {}) {
  const content = body === undefined || body instanceof Blob
    ? { headers, body }
    : { headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
  return fetch(path, { method, ...content }).catch(() => {
    throw new Error("The console cannot be reached.");
  });
}

/**
 * Gives whether the PIN was entered. With `screen`, it lets this browser in as a big screen and not as the owner.
 * @param {{screen?: boolean, optional?: boolean}} [how]
 */
export function askForPin({ screen = false, optional = false } = {}) {
  asking ??= openDialog({ label: "Enter the PIN", required: !optional }, (close) => {
    const { error, attempt } = useAttempt();
    const submit = submitted(({ pin }, form) => {
      form.pin.select();
      attempt(() => request("POST", "/api/pin", { pin, screen }).then(answerOf).then(() => close(true)));
    });
    return html`
      <form class="pin-form" onSubmit=${submit}>
        ${screen ? html`
          <h2>Let this screen in</h2>
          <p>The screen will show how to join, including the Wi-Fi password. It cannot change anything.</p>` : html`
          <h2>Is this your console?</h2>
          <p>Enter its PIN, and this browser will remember it.</p>`}
        <label for="pin">PIN</label>
        <input id="pin" name="pin" type="password" inputmode="numeric" autocomplete="off" required />
        <details>
          <summary>I have lost the PIN</summary>
          <p>A laptop prints the PIN when the console starts. A box says it aloud if you press 2 and 7 together on a pad.
            To get a new PIN, put the box's SD card in a laptop and run <code>spuddle card FOLDER --new-pin</code>.</p>
        </details>
        <button class="primary">Unlock</button>
        <p class="error" role="alert">${error}</p>
        ${optional
          ? html`<button type="button" onClick=${() => close(false)}>Not now</button>`
          : html`<small>You do not need the PIN to <a href="/play">play</a>.</small>`}
      </form>`;
  }).finally(() => { asking = null; });
  return asking;
}

/** This avoids `call`, which would answer a wrong code by asking for the PIN. @param {string} code */
export const enterRoom = (code) => request("POST", "/api/room", { code }).then(answerOf);

/** @param {{label: string, take: (code: string) => Promise<unknown>, children?: import("./page.js").Content}} props */
export function CodeForm({ label, take, children }) {
  const { error, attempt } = useAttempt();
  const submit = submitted(({ code }, form) => {
    form.code.select();
    attempt(() => take(code.replace(/[\s-]/g, "")));
  });
  return html`
    <form class="pin-form" onSubmit=${submit}>
      <label for="room-code">${label}</label>
      <input id="room-code" name="code" required maxlength="20" ...${AS_TYPED} autoCapitalize="characters"
        enterkeyhint="go" />
      <button class="primary">Go in</button>
      <p class="error" role="alert">${error}</p>
      ${children}
    </form>`;
}
