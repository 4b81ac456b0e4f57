// Before a game at home: the way in, who has sat down, and an example round that plays over and over.

import { html } from "../shared/page.js";
import { seatTag, tinted } from "../shared/pieces.js";
import { now } from "../shared/socket.js";
import { exampleRound } from "./example.js";
import { welcome } from "./welcome.js";
import { winner } from "./winner.js";

const WINNER_STAYS_SECONDS = 20;

/**
 * A stray key, a newcomer or a second Go moves the table on at once, but the winner keeps the screen for a while.
 * @param {TableView} party @param {ScreenView} view
 * @returns {import("./stage.js").Scene | undefined}
 */
export function lastWinner({ since, seats, stage }, { last_game: lastGame, line }) {
  const lasts = WINNER_STAYS_SECONDS - Math.max(0, now() - since);
  if (!lastGame || lasts <= 0) return undefined;
  const next = seats.length ? html`<div id="next-game"><h3>Next game</h3>${arrivals(seats)}</div>` : undefined;
  const body = winner(lastGame, next);
  return { name: "winner", title: lastGame.title, invite: stage === "join", caption: [{ text: line }], body, lasts };
}

/** @param {TableView} party @param {ScreenView} view @returns {import("./stage.js").Scene} */
export function lobby(party, view) {
  const lastGame = view.last_game;
  const caption = [{ text: view.line }];
  const { example, lasts } = exampleRound(Math.max(0, now() - party.since), view.has_pads);
  const body = welcome(view, [example, arrivals(party.seats)]);
  const title = lastGame?.prompt.colours.length ? `Last game: ${lastGame.title}` : party.seats.length ? "Players" : "Take a seat";
  return { name: "join", title, caption, body, lasts };
}

/** @param {SeatView[]} seats */
const arrivals = (seats) => html`
  <ul id="seated" aria-label="Players">
    ${seats.map(({ name, colour }) => html`
      <li key=${colour} class="chip" style=${tinted(colour)}>${seatTag({ name, colour })}</li>`)}
  </ul>`;
