// Real dice with no camera over them: the host photographs each roll, or types its letters.

import { actionOf, messageOf, whileListed } from "../shared/actions.js";
import { openDialog } from "../shared/dialog.js";
import { AS_TYPED, edited, html, submitted, useState } from "../shared/page.js";
import { photographRoll } from "../shared/photo-roll.js";
import { die } from "../shared/pieces.js";
import { count } from "../shared/wording.js";
import { send } from "./console.js";

const FEWEST = 4;
const MOST = 40;
const REMEMBERED_AS = "spuddle.1.types-letters";

const PHOTOGRAPH = { label: "Photograph real dice…", roll: () => play(photographRoll(), false) };
const TYPE = { label: "Type the letters…", roll: () => play(typeRoll(), true) };

/** The way that was last used comes first. */
export const waysToRoll = () => (sessionStorage.getItem(REMEMBERED_AS) ? [TYPE, PHOTOGRAPH] : [PHOTOGRAPH, TYPE]);

/** @param {Promise<import("../shared/actions.js").Message | undefined>} asking @param {boolean} typed */
async function play(asking, typed) {
  const message = await asking;
  if (!message) return;
  sessionStorage.setItem(REMEMBERED_AS, typed ? "yes" : "");
  send(message);
}

function typeRoll() {
  const action = /** @type {Action} */ (actionOf("photo"));
  return openDialog({ label: "Type the letters", kind: "sheet" }, whileListed(action, "those letters were not played",
    (close) => letters(action, close)));
}

/** @param {Action} action @param {(message?: object) => void} close */
function letters(action, close) {
  const [typed, setTyped] = useState("");
  const faces = typed.toUpperCase().match(/QU|[A-Z?]/g) ?? [];
  const stray = typed.match(/[^a-z?\s,]/iu)?.[0];
  const fault = (stray && `“${stray}” is not a letter from A to Z.`)
    || (faces.length > MOST && `A roll can have up to ${MOST} letters.`);
  return html`
    <form class="stack" onSubmit=${submitted(() => close(messageOf(action, { faces })))}>
      <h2>Type the letters</h2>
      <label for="letters" class="soft">
        Type ? for a blank. QU is one die, so put a space between a Q tile and a U tile.</label>
      <input id="letters" autofocus ...${AS_TYPED} autoCapitalize="characters" enterkeyhint="go" maxlength="200"
        value=${typed} onInput=${edited(({ value }) => setTyped(value))} />
      <p id="typed-dice">${faces.slice(0, MOST).map(die)}</p>
      <p role="status" class=${fault && "error"}>${fault || count(faces.length, "letter")}</p>
      <button class="primary" disabled=${Boolean(fault) || faces.length < FEWEST}>Play these letters</button>
      <button type="button" onClick=${() => close()}>Cancel</button>
    </form>`;
}
