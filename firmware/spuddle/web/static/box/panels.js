// The settings, a vote, the recap and the rules, which lie over the tray or the whole page.

import { actionButtons } from "../shared/actions.js";
import { openDialog } from "../shared/dialog.js";
import { pickerFields, sortPickers } from "../shared/home.js";
import { edited, html } from "../shared/page.js";
import { highlights } from "../shared/pieces.js";
import { votePanel } from "../shared/vote.js";
import { take } from "./buttons.js";
import { isShared, shareKeyboard } from "./keyboard.js";
import { box } from "./state.js";

/** The settings that are not in sight, and a button to free each seat whose phone has gone. */
const options = ({ pickers, actions } = box.view) => html`
  <div class="options">
    ${pickerFields(sortPickers(pickers).others, box.send)}
    ${actionButtons(actions.filter(({ type }) => type === "free"), take)}
  </div>`;

const showOptions = () => openDialog({ label: "Options", kind: "question" }, (close) => html`
  <h2>Options</h2>
  ${options()}
  <button class="primary" onClick=${() => close()}>Done</button>`);

/** Between games, this takes the place of the letters. @param {BoxView} view */
export function pickersBar({ pickers }) {
  const { inSight } = sortPickers(pickers);
  return inSight.length > 0 && html`
    <div id="pickers" class="pickers">${pickerFields(inSight, box.send)}
      <button onClick=${showOptions}>Options</button></div>`;
}

/** @param {BoxView} view */
export function pauseOrRecap({ table: { paused, recap }, pickers }) {
  if (paused) return pickers.length > 0 && html`<section class="panel" aria-label="Options">${options()}</section>`;
  return recap.length > 0 && html`
    <section id="recap" class="panel" aria-label="Looking back" tabindex="0">
      <dl class="recap">${highlights(recap)}</dl></section>`;
}

/** @param {BoxView} view */
export const openVote = ({ table: { vote, paused } }) => vote && !paused && html`
  <div id="voting" class="panel">${votePanel(vote, box.now)}</div>`;

export const showRules = () => openDialog({ label: "The rules", kind: "rules" }, (close) => html`
  <h2>Cover 2 to 7 on your slice</h2>
  <ol>
    <li><b>Roll</b>, and silently find a word of 2 to 7 letters. Each die counts once and <b>?</b> is any letter.
      Plurals count; names do not.</li>
    <li><b>Press its length</b> on your pad. NO passes. After three knocks, all lengths show at once.</li>
    <li><b>Say your word</b>, and you cover that number. If someone has the <b>same word</b>, neither of you
      does: press NO.</li>
  </ol>
  <p>Your <b>joker</b> is one extra letter, once a game: press JOKER as well as the length. You may play a number
    that you already hold, to <b>block</b> a rival's word.</p>
  <p>The first full slice wins. After three rounds with no new piece, the fullest wins. Ties go to an unused joker,
    then the lower joker, then the lower last piece.</p>
  <label>
    <input type="checkbox" checked=${isShared} onChange=${edited(({ checked }) => shareKeyboard(checked))} />
    Friends share this keyboard, a row each
  </label>
  <button class="primary" autofocus onClick=${() => close()}>Got it</button>`);
