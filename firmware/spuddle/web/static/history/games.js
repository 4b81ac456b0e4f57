// The list of past games, a page at a time.

import { card } from "../shared/owner.js";
import { html, redraw } from "../shared/page.js";
import { slice, tinted } from "../shared/pieces.js";
import { dayName } from "../shared/wording.js";
import { gameAddress, getGames, seatName } from "./parts.js";

/** @param {GameLine} game */
export const gameTitle = ({ title, day }) => (day ? `${title}, ${dayName(day)}` : title);

/** @param {PastSeat} seat @param {number} slices */
export const board = ({ who, spaces }, slices) => html`
  <span style=${tinted(who.colour)}>${slice({ pieces: spaces.map((space) => ({ space, joker: false })) }, slices)}</span>`;

/** @param {GameLine} game */
const line = (game) => html`
  <li>
    <a class="game" href=${gameAddress(game.number)}>
      <span class="told"><small>${gameTitle(game)}</small><b>${game.headline}</b></span>
      <span class="boards">${game.seats.map((seat) => [seatName(seat.who), board(seat, game.slices)])}</span>
    </a>
  </li>`;

/** Fetches the newest games, and gives the function that draws their card. @param {{player?: string}} whose */
export async function gamesCard(whose) {
  /** @type {(from: object) => Promise<GamesPage>} */
  const fetchPage = (from) => getGames(`?${new URLSearchParams({ ...whose, ...from })}`);
  let { games, older, only_own: onlyOwn } = await fetchPage({});
  let error = "";

  async function showOlder() {
    const newer = games;
    error = await fetchPage({ before: older }).then((page) => {
      games = [...newer, ...page.games];
      older = page.older;
      return "";
    }, (fault) => fault.message);
    redraw();
    /** @type {HTMLElement | undefined} */ (document.querySelectorAll("a.game")[newer.length])?.focus();
  }

  const draw = () => card("Games", games.length ? html`
    <ol class="games">${games.map(line)}</ol>
    ${older && html`<button onClick=${showOlder}>Older games</button>`}
    <p class="error" role="alert">${error}</p>` : html`
    <p>There are no games to show. Each game that ends is kept here, round by round.</p>
    <a class="button primary" href=${onlyOwn ? "/play" : "/"}>Play a game</a>`);
  return { draw, onlyOwn };
}
