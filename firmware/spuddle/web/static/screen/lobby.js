// Before a game at home: the way in, who has sat down, and an example round that plays over and over.

import { classes, html } from "../shared/page.js";
import { seatTag, tinted } from "../shared/pieces.js";
import { roundBoard } from "./round-board.js";
import { knocks } from "./roll.js";
import { lengths } from "./showdown.js";
import { welcome } from "./welcome.js";
import { winner } from "./winner.js";

const WINNER_STAYS_SECONDS = 20;

/**
 * A stray key, a newcomer or a second Go moves the table on at once, but the winner keeps the screen for a while.
 * @param {TableView} party @param {ScreenView} view @param {number} now
 * @returns {import("./stage.js").Scene | undefined}
 */
export function lastWinner({ since, seats, stage }, { last_game: lastGame, line }, now) {
  const lasts = WINNER_STAYS_SECONDS - Math.max(0, now - since);
  if (!lastGame || lasts <= 0) return undefined;
  const next = seats.length ? html`<div id="next-game"><h3>Next game</h3>${arrivals(seats)}</div>` : undefined;
  const body = winner(lastGame, next);
  return { name: "winner", title: lastGame.title, invite: stage === "join", caption: [{ text: line }], body, lasts };
}

/** @param {TableView} party @param {ScreenView} view @param {number} now @returns {import("./stage.js").Scene} */
export function lobby(party, view, now) {
  const { faces, example } = /** @type {LobbyView} */ (view.lobby);
  const lastGame = view.last_game;
  const age = Math.max(0, now - party.since);
  const caption = [{ text: view.line }];
  const { step, lasts } = stepAt(example, age);
  const body = welcome(view, [exampleRound(faces, step), arrivals(party.seats)]);
  const title = lastGame?.prompt.colours.length ? `Last game: ${lastGame.title}` : party.seats.length ? "Players" : "Take a seat";
  return { name: "join", title, caption, body, lasts };
}

/** @param {SeatView[]} seats */
const arrivals = (seats) => html`
  <ul id="seated" aria-label="Players">
    ${seats.map(({ name, colour }) => html`
      <li key=${colour} class="chip" style=${tinted(colour)}>${seatTag({ name, colour })}</li>`)}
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
