// The state of each part of the box. A fault also shows at the top of the page.

import { call } from "../shared/api.js";
import { html, useEffect, useFetched, useState } from "../shared/page.js";

/** @typedef {{name: string, ok: boolean, detail: string}} Part */

const EVERY_MS = 3000;

/**
 * A console that cannot be reached is not asked, since it already has its banner.
 * @param {boolean} lost @returns {Part[]}
 */
export function useHealth(lost) {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const polling = setInterval(() => setLooks((before) => before + 1), EVERY_MS);
    return () => clearInterval(polling);
  }, []);
  const { answer } = useFetched(() => !(document.hidden || lost) && call("GET", "/healthz"), looks);
  return Object.entries(answer?.parts ?? {})
    .map(([name, part]) => ({ name: name[0].toUpperCase() + name.slice(1), ...part }));
}

/** @param {Part[]} parts */
export const troubles = (parts) =>
  parts.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}.`).join(" ");

/** @param {Part[]} parts */
export const healthCard = (parts) => html`
  <details id="box" class="card">
    <summary>Is everything working?</summary>
    <ul id="parts">
      ${parts.map(({ name, ok, detail }) => html`
        <li><b>${name}</b><span class=${ok ? "soft" : "warn"}>${detail}</span></li>`)}
    </ul>
  </details>`;
