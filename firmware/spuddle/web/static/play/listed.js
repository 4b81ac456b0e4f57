// The host's list at the door, so that a team picks itself and need not guess how it was spelt.

import { html } from "../shared/page.js";
import { tell } from "./connection.js";

/** What has been typed narrows the list. @param {string[]} names @param {string} typed */
export function listedTeams(names, typed) {
  const sought = typed.trim().toLowerCase();
  const shown = names.filter((name) => name.toLowerCase().includes(sought)).sort((a, b) => a.localeCompare(b));
  return shown.length > 0 && html`
    <div id="listed" class="stack" role="group" aria-label="The host’s list">
      ${shown.map((name) => html`
        <button key=${name} type="button" onClick=${() => tell({ type: "join", name })}><bdi>${name}</bdi></button>`)}
    </div>`;
}
