// One past game: how it ended, the race, the recap, and each round.

import { card } from "../shared/owner.js";
import { html } from "../shared/page.js";
import { die, spelt, tinted } from "../shared/pieces.js";
import { today } from "../shared/today.js";
import { race } from "./charts.js";
import { board, gameTitle } from "./games.js";
import { getGames, linked, seatName } from "./parts.js";

/** @param {Highlight} highlight */
const highlight = ({ title, word, note }) => html`
  <li>
    <small>${title}</small>${/^[A-Z]+$/.test(word) ? spelt(word) : html`<b>${word}</b>`}
      <span class="aside">${note}</span>
  </li>`;

/** @param {PastPlay} play */
const play = ({ name, colour, outcome, word, said, verdict, space }) => html`
  <li class="past-play ${outcome}" style=${tinted(colour)}>
    ${seatName({ name, colour })}
    <span class="said">${word ? html`<b>${said}</b>` : said} <small>${verdict}</small></span>
    ${space && html`<i class="space covered" role="img" aria-label="covers ${space}" data-number=${space}></i>`}
  </li>`;

/** @param {PastRound} round @param {number} index */
const round = ({ faces, plays, note }, index) => card(`Round ${index + 1}`, html`
  ${faces.length > 0 && html`<p class="spelt roll" role="img" aria-label="Dice: ${faces.join(" ")}">${faces.map(die)}</p>`}
  <ul class="past-plays">${plays.map(play)}</ul>
  ${note && html`<p class="aside">${note}</p>`}`);

/** @param {string} number */
export async function gamePage(number) {
  /** @type {GamePage & {only_own: boolean}} */
  const game = await getGames(`/${encodeURIComponent(number)}?today=${today()}`);
  const named = (/** @type {Who} */ who) => (game.only_own ? seatName(who) : linked(who, seatName(who)));
  const outcome = card(game.headline, html`
    ${game.notes.map((note) => html`<p class="aside">${note}</p>`)}
    <div class="boards">${game.seats.map((seat) => [named(seat.who), board(seat, game.slices)])}</div>
    ${game.rounds.length > 0 && race(game)}
    ${game.share && html`<p class="share">${game.share}</p>`}`);
  const words = html`
    <div class="column">
      ${game.highlights.length > 0 && card("To remember", html`
        <ul class="highlights">${game.highlights.map(highlight)}</ul>`)}
      ${game.rounds.map(round)}
    </div>`;
  const body = () => html`
    <div class="column stays">${outcome}</div>
    ${game.day && game.day >= today() && game.rounds.length ? html`
      <details class="spoiler">
        <summary>Show the rolls and words. They spoil the day for anyone yet to play.</summary>
        ${words}
      </details>` : words}`;
  return { title: gameTitle(game), body };
}
