// Before a game at home: the way in, who has sat down, and an example round that plays over and over.

import { classes, html } from "../shared/page.js";
import { nameTag, SYMBOLS, tinted } from "../shared/pieces.js";
import { roundBoard } from "./round-board.js";
import { knocks } from "./roll.js";
import { lengths } from "./showdown.js";
import { invitation } from "./welcome.js";
import { winner } from "./winner.js";

const WINNER_STAYS_SECONDS = 20;

/** @param {TableView} party @param {ScreenView} view @param {number} now @returns {import("./stage.js").Scene} */
export function lobby(party, view, now) {
  const { faces, example, last_game: lastGame } = /** @type {LobbyView} */ (view.lobby);
  const age = Math.max(0, now - party.since);
  const caption = [{ text: view.line }];
  // A stray key or a newcomer opens the lobby at once, but the winner keeps the screen for a while.
  if (lastGame && age < WINNER_STAYS_SECONDS) {
    const next = party.seats.length ? html`<div id="next-game"><h3>Next game</h3>${arrivals(party.seats)}</div>` : undefined;
    const lasts = WINNER_STAYS_SECONDS - age;
    return { name: "winner", title: lastGame.title, invite: true, caption, body: winner(lastGame, next), lasts };
  }
  const { step, lasts } = stepAt(example, age);
  const body = html`
    <section key="welcome" id="welcome">
      <div id="invitation">${invitation(view)}</div>
      <div class="column">${exampleRound(faces, step)}${arrivals(party.seats)}</div>
    </section>`;
  const title = lastGame?.prompt.colours.length ? `Last game: ${lastGame.title}` : party.seats.length ? "At the table" : "Take a seat";
  return { name: "join", title, caption, body, lasts };
}

/** @param {SeatView[]} seats */
const arrivals = (seats) => html`
  <ul id="seated" aria-label="At the table">
    ${seats.map(({ name, colour }) => html`
      <li key=${colour} class="chip" style=${tinted(colour)}>${nameTag(`${SYMBOLS[colour]} ${name}`)}</li>`)}
  </ul>`;

/** @param {ExampleStep[]} steps @param {number} age in seconds */
function stepAt(steps, age) {
  let left = age % steps.reduce((sum, { seconds }) => sum + seconds, 0);
  for (const step of steps) {
    left -= step.seconds;
    if (left < 0) return { step, lasts: -left };
  }
  return { step: steps[0], lasts: steps[0].seconds };
}

/** @param {string[]} faces @param {ExampleStep} step */
const exampleRound = (faces, { line, players, picked, beat, length }) => html`
  <section id="how-to-play" aria-label="An example round">
    <h2>How to play</h2>
    ${roundBoard(players)}
    <div id="floor">
      ${players.some(({ shown }) => shown) ? lengths(players, length) : html`
        <div key="dice" class="throw" aria-hidden="true">
          ${faces.map((face, index) => html`
            <span class=${classes("die", picked.includes(index) && "picked")}
              style=${{ "--index": index, "--order": picked.indexOf(index) }}>${face}</span>`)}
        </div>
        ${beat > 0 && knocks(beat)}`}
    </div>
    <p key=${line} id="example-line">${line}</p>
  </section>`;
