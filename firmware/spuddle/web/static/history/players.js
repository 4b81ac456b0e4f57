// The list of players, and one player's record.

import { call } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { count } from "../shared/wording.js";
import { form, tug } from "./charts.js";
import { dailyCard } from "./daily.js";
import { gamesCard } from "./games.js";
import { nameCard } from "./names.js";
import { card, figures, gameAddress, heading, linked, playerAddress, spelt } from "./parts.js";

const AT_FIRST = 6;

/** @param {PlayerLine} player */
const line = ({ who, games, wins }) => el("li", {},
  el("a", { href: playerAddress(who.name) },
    el("bdi", {}, who.name),
    el("small", {}, games ? `${count(wins, "win")} in ${count(games, "game")}` : "")));

/** @type {(items: HTMLElement[], kind: string) => Child[]} */
function folded(items, kind) {
  const shown = items.length > AT_FIRST + 1 ? AT_FIRST : items.length;
  const rest = items.slice(shown);
  return [
    el("ul", { class: kind }, items.slice(0, shown)),
    rest.length > 0 && el("details", {}, el("summary", {}, `${rest.length} more`), el("ul", { class: kind }, rest)),
  ];
}

/** @param {PlayerLine[]} players */
export const playersList = (players) => folded(players.map(line), "players");

/** @param {PersonalBest} best */
const best = ({ title, word, figure, game }) => el("li", {},
  el("small", {}, title),
  word ? spelt(word) : el("b", {}, figure),
  game && el("a", { class: "aside", href: gameAddress(game) }, `Game ${game}`));

/** @param {Rivalry} rivalry */
const rivalry = (rivalry) => el("li", {},
  linked(rivalry.who),
  el("small", {}, "ahead ", el("b", {}, rivalry.ahead), ", behind ", el("b", {}, rivalry.behind)),
  tug(rivalry));

/** @param {string} name */
export async function playerPage(name) {
  /** @type {[PlayerPage, HTMLElement, HTMLElement | false]} */
  const [player, games, daily] = await Promise.all([
    call("GET", `/api/history/player?${new URLSearchParams({ name })}`), gamesCard({ player: name }), dailyCard(name)]);
  const share = `${Math.round((100 * player.wins) / player.games)}%`;
  return [
    heading(el("bdi", {}, player.who.name)),
    el("div", { class: "columns" },
      el("div", { class: "column" },
        player.games > 0 && card("Record",
          figures([[player.games, "Played"], [player.wins, "Won"], [share, "Win rate"]]),
          player.form.length > 2 && form(player.form)),
        player.bests.length > 0 && card("Personal bests", el("ul", { class: "highlights" }, player.bests.map(best))),
        player.rivals.length > 0 && card("Head to head", folded(player.rivals.map(rivalry), "rivals")),
        daily,
        nameCard(player)),
      games),
  ];
}
