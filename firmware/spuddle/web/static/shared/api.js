// Calls the console over HTTP, and asks for the PIN or the room code when one is needed.

import { openDialog } from "./dialog.js";
import { AS_TYPED, h, html, submitted, useAttempt } from "./page.js";

/** A page whose address has `?rehearsal` is in the rehearsal's room, and never in the real night's. */
export const rehearsing = new URLSearchParams(location.search).has("rehearsal");

/** The address of a page, socket or route in the same room as this page. @param {string} path */
export const inThisRoom = (path) => (rehearsing ? `${path}${path.includes("?") ? "&" : "?"}rehearsal` : path);

const PIN_FIELD = { type: "password", inputmode: "numeric" };

/** @type {Promise<unknown> | null} */
let asking = null;

/**
 * Gives the JSON answer, or throws an Error that has a sentence for the user and the `answer`.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export const call = (method, path, body, headers) => request(method, path, body, headers).catch(async (fault) => {
  if (fault.status !== 401) throw fault;
  await askForPin();
  return call(method, path, body, headers);
});

/** @returns {never} */
function unreachable() {
  throw new Error("The console cannot be reached.");
}

/** This is `call` without the asking for the PIN. @type {typeof call} */
export async function request(method, path, body, headers = {}) {
  const content = body === undefined || body instanceof Blob
    ? { headers, body }
    : { headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
  const response = await fetch(path, { method, ...content }).catch(unreachable);
  const answer = response.status === 204 ? null : await response.json().catch(unreachable); // A proxy's refusal is not JSON.
  if (!response.ok) throw Object.assign(new Error(answer.error), { answer, status: response.status });
  return answer;
}

/**
 * Gives whether the PIN was entered. With `screen`, it lets this browser in as a big screen and not as the owner.
 * @param {{screen?: boolean, optional?: boolean}} [how]
 */
export function askForPin({ screen = false, optional = false } = {}) {
  asking ??= openDialog({ label: "Enter the PIN", required: !optional }, (close) => html`
    <div class="pin-form">
      ${screen ? html`
        <h2>Let this screen in</h2>
        <p>The screen will show how to join, including the Wi-Fi password. It cannot change anything.</p>` : html`
        <h2>Is this your console?</h2>
        <p>Enter its PIN, and this browser will remember it.</p>`}
      ${h(CodeForm, { label: "PIN", field: PIN_FIELD, button: "Unlock",
        take: (pin) => request("POST", "/api/pin", { pin, screen }).then(() => close(true)) })}
      <details>
        <summary>I have lost the PIN</summary>
        <p>A laptop prints the PIN when the console starts. A box says it aloud if you press 2 and 7 together on a pad.
          To get a new PIN, put the box's SD card in a laptop and run <code>spuddle card FOLDER --new-pin</code>.</p>
      </details>
      ${optional
        ? html`<button onClick=${() => close(false)}>Not now</button>`
        : html`<small>You do not need the PIN to <a href="/play">play</a>.</small>`}
    </div>`).finally(() => { asking = null; });
  return asking;
}

/** This avoids `call`, which would answer a wrong code by asking for the PIN. @param {string} code */
export const enterRoom = (code) => request("POST", "/api/room", { code });

/**
 * @param {{label: string, take: (code: string) => Promise<unknown>, field?: object, button?: string,
 *   children?: import("./page.js").Content}} props
 */
export function CodeForm({ label, take, field, button = "Go in", children }) {
  const { error, attempt } = useAttempt();
  const submit = submitted(({ code }, form) => {
    form.code.select();
    attempt(() => take(code.replace(/[\s-]/g, "")));
  });
  return html`
    <form class="pin-form" onSubmit=${submit}>
      <label for="secret-code">${label}</label>
      <input id="secret-code" name="code" required maxlength="20" ...${AS_TYPED} autoCapitalize="characters"
        enterkeyhint="go" ...${field} />
      <button class="primary">${button}</button>
      <p class="error" role="alert">${error}</p>
      ${children}
    </form>`;
}
