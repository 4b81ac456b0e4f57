// Gets a lost PIN, by doing with the dice what the console asks.

import { call } from "../shared/api.js";
import { card, ownerHeader } from "../shared/owner.js";
import { html, show, useAttempt, useState } from "../shared/page.js";
import { die } from "../shared/pieces.js";

show(() => {
  const [answer, setAnswer] = useState(/** @type {{ticket?: string, faces?: string[], pin?: string}} */ ({}));
  const { ticket, faces, pin } = answer;
  const { error, attempt } = useAttempt();
  const start = () => attempt(() => call("POST", "/api/pin/task").then(setAnswer));
  const claim = () => attempt(() => call("POST", "/api/pin/claim", { ticket }).then(setAnswer));
  return html`
    ${ownerHeader(["host", "setup"])}
    <main>
      <h1>Find the PIN</h1>
      <p>The box gives its PIN to someone beside it, when no game is being played.</p>
      ${card("With a pad", html`
        <p>Press 2 and 7 together. The box says the PIN, and the rings blink it, in a new colour for each figure.
          Count the blinks; ten mean 0.</p>`)}
      ${card("With the dice", html`
        <p>Roll all the dice into the tray, and take your hand away.</p>
        <button onClick=${start}>I have rolled them</button>
        <p role="status">
          ${faces && html`Take every die out of the tray but these:<br />${faces.map((face) => [die(face), " "])}`}
          ${pin && html`The PIN is <b>${pin}</b>. Write it down.`}
        </p>
        ${ticket && html`<button class="primary" onClick=${claim}>Only those are left</button>`}
        <p class="error" role="alert">${error}</p>`)}
    </main>`;
});
