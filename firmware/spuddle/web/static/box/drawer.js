// The owner's drawer: their pages, and faults to try, such as pulled cables and bad throws.

import { call } from "../shared/api.js";
import { html, redraw, tickBox } from "../shared/page.js";
import { COLOURS } from "../shared/pieces.js";
import { titled } from "../shared/wording.js";
import { box } from "./state.js";

const RECHECK_MS = 1000;
const OWNERS_PAGES = { settings: "Settings", calibrate: "Camera", host: "Host", play: "Phone" };

/** @param {Record<string, string>} titles has a title for each page */
export const pageLinks = (titles) =>
  Object.entries(titles).map(([page, title]) => html`<a href="/${page}" target="_blank">${title}</a>`);

export const working = { camera: true, speaker: true };
/**
 * The plugs that were changed since the drawer opened, which the console may not have noticed yet.
 * @type {Record<string, boolean>}
 */
let changed = {};
let recheck = 0;

/** A view says when the camera or the speaker fails, but only the health report says that it is back. */
export async function askHealth() {
  const health = await call("GET", "/healthz").catch(() => null);
  if (!health) return;
  Object.assign(working, { camera: health.parts.camera.ok, speaker: health.parts.speaker.ok });
  clearTimeout(recheck);
  if (!working.camera || !working.speaker) recheck = setTimeout(askHealth, RECHECK_MS);
  redraw();
}

const close = () => document.getElementById("drawer")?.removeAttribute("open");

/** @param {string} part @param {boolean} plugged */
const plug = (part, plugged) => tickBox(titled(part), changed[part] ?? plugged, (ticked) => {
  changed[part] = ticked;
  box.send({ type: "plug", part, plugged: ticked });
}, part === "camera" && box.source !== "simulated");

/** @param {string} mishap */
function throwBadly(mishap) {
  box.send({ type: "throw", mishap });
  close();
}

function forgetChanges() {
  changed = {};
  redraw();
}

/** @param {TableView} table */
export const drawer = ({ unplugged }) => html`
  <details id="drawer" onToggle=${forgetChanges}>
    <summary>Owner's tools</summary>
    <div class="drawer">
      <p>${pageLinks(OWNERS_PAGES)}</p>
      <fieldset>
        <legend>Plugged in</legend>
        ${COLOURS.map((colour) => plug(colour, !unplugged.includes(colour)))}
        ${Object.entries(working).map(([part, works]) => plug(part, works))}
      </fieldset>
      <fieldset disabled=${box.source !== "simulated"}>
        <legend>Throw with one die</legend>
        ${["stacked", "cocked", "missing"].map((mishap) => html`
          <button onClick=${() => throwBadly(mishap)}>${titled(mishap)}</button>`)}
      </fieldset>
    </div>
  </details>`;

addEventListener("pointerdown", ({ target }) => /** @type {Element} */ (target).closest("#drawer") || close());
addEventListener("keydown", ({ key }) => key === "Escape" && close());
