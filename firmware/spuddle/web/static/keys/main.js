// The key card, which is printed and kept in the box.

import { ownerHeader } from "../shared/owner.js";
import { html, show } from "../shared/page.js";

const KEYS = [
  [html`<kbd>2</kbd>–<kbd>7</kbd>`, "Take a seat", "Give your word's length", "If the box asks, your length means yes",
    "Get a hint, or challenge a word"],
  [html`<kbd>JOKER</kbd>`, "Seat a child", "Add one letter", "Add a joker that you forgot", "Hear the dice"],
  [html`<kbd>NO</kbd>`, "Leave", "Pass", "Take your piece off, or put it back", "Pause"],
  [html`<kbd class="go">Go</kbd>`, "Start", "Carry on", "Carry on, or answer no", "Undo"],
];
const MOMENTS = ["Before a game", "While thinking", "After the knock", "Held down"];
const SIGNS = [
  ["roll", "White, circling", "Roll"],
  ["play", "Blue, steady", "Your move"],
  ["speak", "Violet, blinking", "Say your word"],
  ["ready", "Green, breathing", "Press Go"],
  ["check", "Amber, side to side", "Listen to the box"],
];

show(() => html`
  ${ownerHeader()}
  <main>
    <button id="print" class="primary" onClick=${() => print()}>Print on A6, or a quarter of A4</button>
    <article>
      <div class="title">
        <h1>Spuddle</h1>
        <p>Be the first to cover <b>2 to 7</b> with words of those lengths.</p>
      </div>

      <p><b>Roll</b> the dice. <b>Think</b> of a word in them, and press its length. After three knocks, <b>say</b> it.
        If someone else has the same word, or yours is not a word, press <kbd>NO</kbd>. The next roll keeps the
        blinking pieces.</p>

      <table>
        <tr><td></td>${MOMENTS.map((moment) => html`<th scope="col">${moment}</th>`)}</tr>
        ${KEYS.map(([key, ...uses]) => html`
          <tr>
            <th scope="row">${key}</th>
            ${uses.map((use, at) => html`<td data-moment=${MOMENTS[at]}>${use}</td>`)}
          </tr>`)}
      </table>

      <ul>
        <li><b>A child</b> presses <kbd>7</kbd> for any word of seven letters or more.</li>
        <li><b>In a pause,</b> <kbd>2</kbd> and <kbd>7</kbd> turn the volume down and up,
          and <kbd>NO</kbd> leaves the game.</li>
        <li><b>Before a game,</b> <kbd>2</kbd> and <kbd>7</kbd> together make the box say its web address.</li>
      </ul>

      <dl class="signs" aria-label="The centre light">
        ${SIGNS.map(([sign, look, meaning]) => html`<div class=${sign}><dt>${look}</dt><dd>${meaning}</dd></div>`)}
      </dl>

      <p class="credit">An unofficial implementation of Spuddle by Dirty Cheats Games.</p>
    </article>
  </main>`);
