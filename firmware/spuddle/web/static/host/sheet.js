// A dialog at the foot of the phone, within reach of a thumb.

import { whileListed } from "../shared/actions.js";
import { openDialog } from "../shared/dialog.js";
import { html } from "../shared/page.js";

/**
 * Gives whatever the template passes to `close`. A sheet that is for an `action` closes if that goes.
 * The heading takes the focus, or else a field would, and the keyboard would cover the sheet.
 * @param {string} title @param {import("../shared/dialog.js").DialogTemplate} template
 * @param {{dismiss?: string, action?: Action}} [options]
 */
export const sheet = (title, template, { dismiss = "Cancel", action } = {}) =>
  openDialog({ label: title, kind: "sheet" }, whileListed(action, "that was not done", (close) => html`
    <div class="stack">
      <h2 tabindex="-1" autofocus><bdi>${title}</bdi></h2>
      ${template(close)}
      <button onClick=${() => close()}>${dismiss}</button>
    </div>`));
