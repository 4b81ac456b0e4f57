// The key card, which is printed and kept in the box.

import { ownerHeader } from "../shared/owner.js";
import { html, show } from "../shared/page.js";

const KEYS = [
  [html`<kbd>2</kbd>–<kbd>7</kbd>`, "Your word's length. The last press stands.",
    "A hint. After the knock: prove it!"],
  [html`<kbd>JOKER</kbd>`, "One extra letter, once a game. Press the length too.", "Hear the dice"],
  [html`<kbd>NO</kbd>`, "Pass. After the knock: piece off, or back on.", "Pause"],
  [html`<kbd class="go">Go</kbd>`, "Start, skip a wait, agree the last round.", "Undo a round"],
];

show(() => html`
  ${ownerHeader()}
  <main>
    <button id="print" class="primary" onClick=${() => print()}>Print on A5, or half of A4</button>
    <article>
      <div class="title">
        <h1>Spuddle</h1>
        <p>Be first to cover <b>2 to 7</b> on your slice<br />with words of those lengths.</p>
      </div>

      <h2>A round</h2>
      <ol>
        <li><b>Join.</b> Press any number to sit down, then <kbd class="go">Go</kbd>. Alone, you get a bot.</li>
        <li><b>Roll</b> the dice in the tray. The rim is the timer.</li>
        <li><b>Think</b> of a word in the dice and press its length, in secret.</li>
        <li><b>Knock</b> three times. On the fourth beat, every length lights up.</li>
        <li><b>Say</b> your word. Same word as another player, or not allowed? Press <kbd>NO</kbd>.</li>
        <li><b>Roll again</b> to keep the blinking pieces.</li>
      </ol>

      <h2>The keys</h2>
      <table>
        <tr><td></td><th scope="col">Press</th><th scope="col">Hold 1½ seconds</th></tr>
        ${KEYS.map(([key, press, hold]) => html`<tr><th scope="row">${key}</th><td>${press}</td><td>${hold}</td></tr>`)}
      </table>

      <div class="columns">
        <section>
          <h2>A pause: hold NO</h2>
          <p><kbd>2</kbd> Volume down</p>
          <p><kbd>7</kbd> Volume up</p>
          <p><kbd>NO</kbd> Leave the game</p>
          <p><kbd class="go">Go</kbd> Carry on</p>
        </section>
        <section>
          <h2>A child's seat</h2>
          <p>Press <kbd>JOKER</kbd> after joining. A child has three jokers and no hurry,
            and leads the knocks by tapping their number.</p>
          <p>Any length scores: <kbd>7</kbd> twice is a longer word.</p>
        </section>
      </div>

      <h2>The centre light</h2>
      <dl class="signs">
        <dt class="join">Six colours, circling</dt><dd>Join</dd>
        <dt class="speak">Your colour</dt><dd>Your turn</dd>
        <dt class="ready">Green, breathing</dt><dd>Press Go</dd>
        <dt class="check">Amber, side to side</dt><dd>Check it</dd>
        <dt class="roll">White, circling</dt><dd>Roll</dd>
        <dt class="back">Amber, backwards</dt><dd>Gone back</dd>
        <dt class="think">Pale blue, steady</dt><dd>Think</dd>
        <dt class="done">White, fading</dt><dd>Done</dd>
        <dt class="knock">White, striking</dt><dd>Knock</dd>
        <dt class="fault">Red, blinking</dt><dd>A fault</dd>
      </dl>

      <p class="credit"><small>
        An amber rim points to a die to nudge. Choose the game, the timer and bots on a phone: before a game,
        press 2 and 7 together for the box's address.<br />
        An unofficial implementation of Spuddle by Dirty Cheats Games.
      </small></p>
    </article>
  </main>`);
