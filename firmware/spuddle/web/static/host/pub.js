// The pub's name and picture, which the big screen and the cards show.

import { LineForm } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { complain, toast } from "../shared/dialog.js";
import { edited, h, html } from "../shared/page.js";
import { shrink } from "../shared/shrink.js";

const LONGEST_SIDE = 800; // The console keeps no more pixels than this.
const MOST_BYTES = 1_000_000;

/** @param {HostView} view */
export const pubCard = ({ pub: { name, picture } }) => html`
  <details id="pub" class="card">
    <summary>The pub’s name and picture</summary>
    ${h(LineForm, {
      caption: "The pub’s name",
      field: { defaultValue: name, maxLength: 40, dir: "auto", autoCapitalize: "words" },
      button: "Save",
      send: (typed) => change(() => call("PATCH", "/api/settings", { pub_name: typed }), "The name is saved."),
    })}
    ${picture && html`<img src=${picture} alt="The pub" />`}
    <div class="buttons">
      <button onClick=${() => document.getElementById("picture")?.click()}>Choose a picture</button>
      ${picture && html`
        <button onClick=${() => change(() => call("DELETE", "/api/pub-picture"), "The picture is removed.")}>
          Remove it
        </button>`}
    </div>
    <input id="picture" type="file" accept="image/png,image/jpeg,image/webp" hidden onChange=${edited(upload)} />
  </details>`;

/** @param {() => Promise<unknown>} work @param {string} done */
const change = (work, done) => work().then(() => toast(done), complain);

/** @param {HTMLInputElement} input */
function upload(input) {
  const file = input.files?.[0];
  input.value = "";
  if (file) change(async () => call("PUT", "/api/pub-picture", await smallEnough(file)), "The picture is saved.");
}

/** A logo stays a PNG, which keeps its clear background. A photo is too large as one. @param {File} file */
async function smallEnough(file) {
  const png = await shrink(file, LONGEST_SIDE, "image/png");
  if (!png) throw new Error("That is not a whole PNG, JPEG or WebP picture.");
  return png.size <= MOST_BYTES ? png : shrink(file, LONGEST_SIDE, "image/jpeg");
}
