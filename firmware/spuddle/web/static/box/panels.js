// The settings, a vote, the recap and the rules, which lie over the tray or the whole page.

import { actionButtons } from "../shared/actions.js";
import { openDialog } from "../shared/dialog.js";
import { pickerFields, sortPickers, votePanel } from "../shared/home.js";
import { html, tickBox } from "../shared/page.js";
import { highlights } from "../shared/pieces.js";
import { isShared, shareKeyboard } from "./keyboard.js";
import { isFrameInSight } from "./solo.js";
import { box, isTyped, take } from "./state.js";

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
  <div id="voting" class="panel">${votePanel(vote)}</div>`;

const RULES_ON_PADS = html`
  <li><b>Press your word's length</b> on your pad, or NO to pass. Press JOKER as well if the word needs your joker.
    After three knocks, everyone's length is shown.</li>
  <li><b>Say your word.</b> A four-letter word wins your 4. If someone else has the <b>same word</b>, neither of
    you scores, so press NO.</li>`;
const RULES_TYPED = html`
  <li><b>Type your word</b> and send it, or pass. After three knocks, everyone's word is shown.</li>
  <li>A four-letter word wins your 4. If someone else has the <b>same word</b>, neither of you scores.</li>`;

export const showRules = () => openDialog({ label: "The rules", kind: "rules" }, (close) => html`
  <h2>Be the first to cover 2 to 7</h2>
  <ol>
    <li><b>Roll</b> the dice, and silently find a word of 2 to 7 letters in them. Use each die only once.
      A <b>?</b> is any letter. Plurals count, but names do not.</li>
    ${isFrameInSight() || isTyped(box.view.table) ? RULES_TYPED : RULES_ON_PADS}
  </ol>
  <p>Once a game, your <b>joker</b> gives you one letter that is not in the dice.
    You may also play a length that you have already covered, to <b>block</b> a rival who has the same word.</p>
  <p>If nobody scores for three rounds, whoever has covered the most wins. In a tie, an unused joker wins. Next
    comes the joker on the lower number, and then the last piece on the lower number.</p>
  ${tickBox("Friends share this keyboard, with a row of keys each", isShared, shareKeyboard)}
  <button class="primary" autofocus onClick=${() => close()}>Got it</button>`);
