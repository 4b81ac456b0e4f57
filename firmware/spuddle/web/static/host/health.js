// The state of each part of the box. A fault also shows at the top of the page.

import { call } from "../shared/api.js";
import { html, redraw, repeat } from "../shared/page.js";
import { titled } from "../shared/wording.js";
import { lost } from "./console.js";

const EVERY_MS = 3000;

/** @type {{name: string, ok: boolean, detail: string}[]} */
let parts = [];

/** A console that cannot be reached is not asked, since it already has its banner. */
export const watchHealth = () => repeat(async () => {
  const health = !lost && (await call("GET", "/healthz").catch(() => null));
  if (!health) return;
  parts = Object.entries(health.parts).map(([name, part]) => ({ name: titled(name), ...part }));
  redraw();
}, EVERY_MS);

export const troubles = () => parts.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}.`).join(" ");

export const healthCard = () => html`
  <details id="box" class="card">
    <summary>Is everything working?</summary>
    <ul id="parts">
      ${parts.map(({ name, ok, detail }) => html`
        <li><b>${name}</b><span class=${ok ? "soft" : "warn"}>${detail}</span></li>`)}
    </ul>
  </details>`;
