// A dialog that changes, confirms, adds or removes one die.

import { whileListed } from "./actions.js";
import { openDialog } from "./dialog.js";
import { html, useLayoutEffect } from "./page.js";
import { dieButton } from "./pieces.js";

const FACES = [..."ABCDEFGHIJKLMNOPQ", "QU", ..."RSTUVWXYZ?"];

/**
 * Gives the chosen face, null to remove the die, or undefined if it was cancelled.
 * Choosing the same face again confirms it.
 * @param {{face?: string | null, alternatives?: string[]}} [die] has no face if one is being added
 * @param {Action} [action] is the action that will send the choice, if there is one
 * @returns {Promise<string | null | undefined>}
 */
export function pickFace({ face, alternatives = [] } = {}, action = undefined) {
  const title = face ? "What is on this die?" : "Add a die";
  const likely = face ? [...new Set([face, ...alternatives])] : [];
  return openDialog({ label: title, kind: "face-picker" }, whileListed(action, "no die was changed", (close) => {
    /** @param {KeyboardEvent} event */
    function type(event) {
      const key = event.key.toUpperCase();
      if (event.ctrlKey || event.metaKey || event.altKey || !FACES.includes(key)) return;
      event.stopPropagation();
      close(key === "Q" ? "QU" : key); // Most sets have Qu in place of Q.
    }
    useLayoutEffect(() => {
      addEventListener("keydown", type, true);
      return () => removeEventListener("keydown", type, true);
    }, []);
    const tile = (/** @type {string} */ choice) => dieButton({ face: choice }, () => close(choice));
    return html`
      <h2>${title}</h2>
      ${face && html`<div class="likely" role="group" aria-label="Most likely">${likely.map(tile)}</div>`}
      <div class="faces" role="group" aria-label="Every face">${FACES.map(tile)}</div>
      <footer role="group">
        ${face && html`<button class="error" onClick=${() => close(null)}>Remove this die</button>`}
        <button onClick=${() => close()}>Cancel</button>
      </footer>`;
  }));
}
