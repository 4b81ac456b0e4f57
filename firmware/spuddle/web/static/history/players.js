// The list of players, and one player's record.

import { call } from "../shared/api.js";
import { card } from "../shared/owner.js";
import { html } from "../shared/page.js";
import { spelt } from "../shared/pieces.js";
import { today } from "../shared/today.js";
import { count } from "../shared/wording.js";
import { form, tug } from "./charts.js";
import { recordCard } from "./daily.js";
import { gamesCard } from "./games.js";
import { changesCard, nameCard, newcomerCard } from "./names.js";
import { figures, gameAddress, linked, playerAddress } from "./parts.js";

const AT_FIRST = 6;

/** @param {PlayerLine} player */
const line = ({ who, title, games, wins }) => html`
  <li>
    <a href=${playerAddress(who)}>
      <bdi>${title}</bdi><small>${games > 0 && `${count(wins, "win")} in ${count(games, "game")}`}</small>
    </a>
  </li>`;

/** @param {unknown[]} items @param {string} kind */
function folded(items, kind) {
  const shown = items.length > AT_FIRST + 1 ? AT_FIRST : items.length;
  const rest = items.slice(shown);
  return html`
    <ul class=${kind}>${items.slice(0, shown)}</ul>
    ${rest.length > 0 && html`
      <details><summary>${rest.length} more</summary><ul class=${kind}>${rest}</ul></details>`}`;
}

export async function playersCards() {
  /** @type {PlayersPage} */
  const { players, newcomers, changes } = await call("GET", "/api/history/players");
  return html`
    ${newcomers.map(newcomerCard)}
    ${players.length > 0 && card("Players", folded(players.map(line), "players"))}
    ${changesCard(changes)}`;
}

/** @param {PersonalBest} best */
const best = ({ title, word, figure, game }) => html`
  <li>
    <small>${title}</small>
    ${word ? spelt(word) : html`<b>${figure}</b>`}
    ${game && html`<a class="aside" href=${gameAddress(game)}>Game ${game}</a>`}
  </li>`;

/** @param {Rivalry} rival */
const rivalry = (rival) => html`
  <li>${linked(rival.who)}<small>ahead <b>${rival.ahead}</b>, behind <b>${rival.behind}</b></small>${tug(rival)}</li>`;

/** @param {string} id */
export async function playerPage(id) {
  /** @type {Promise<PlayerPage & {daily: DailyRecord}>} */
  const record = call("GET", `/api/history/player?${new URLSearchParams({ id, today: today() })}`);
  const [player, games] = await Promise.all([record, gamesCard({ player: id })]);
  const rate = `${Math.round((100 * player.wins) / player.games)}%`;
  const totals = figures({ Played: player.games, Won: player.wins, "Win rate": rate });
  const body = () => html`
    <div class="column">
      ${player.games > 0 && card("Record", totals, player.form.length > 2 && form(player.form))}
      ${player.bests.length > 0 && card("Personal bests", html`<ul class="highlights">${player.bests.map(best)}</ul>`)}
      ${player.rivals.length > 0 && card("Head to head", folded(player.rivals.map(rivalry), "rivals"))}
      ${player.daily.days_played > 0 && recordCard(player.daily)}
      ${nameCard(player)}
    </div>
    ${games.draw()}`;
  return { title: player.title, body };
}
