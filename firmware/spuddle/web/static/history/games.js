// The list of past games, a page at a time.

import { dayName } from "../shared/day-name.js";
import { el } from "../shared/dom.js";
import { tinted } from "../shared/pieces.js";
import { card, gameAddress, getGames, seatName } from "./parts.js";

const SPACES = [2, 3, 4, 5, 6, 7];

/** @param {GameLine} game */
export const gameTitle = ({ title, day }) => (day ? `${title}, ${dayName(day)}` : title);

/** @type {(seat: PastSeat, slices: number) => HTMLElement} */
export function board({ who, spaces }, slices) {
  const rows = Array.from({ length: slices }, (_, row) => SPACES.map((number) =>
    el("span", { class: spaces.filter((space) => space === number).length > row ? "pip covered" : "pip" }, number)));
  const covered = [...spaces].sort().join(", ") || "nothing";
  return el("span", { class: "pips", role: "img", "aria-label": `covered ${covered}`, style: tinted(who.colour) }, rows.flat());
}

/** @param {GameLine} game */
const line = (game) => el("li", {},
  el("a", { class: "game", href: gameAddress(game.number) },
    el("span", { class: "told" }, el("small", {}, gameTitle(game)), el("b", {}, game.headline)),
    el("span", { class: "boards" }, game.seats.flatMap((seat) => [seatName(seat.who), board(seat, game.slices)]))));

/** @param {{ player?: string }} whose */
export async function gamesCard(whose) {
  const list = el("ol", { class: "games" });
  const fault = el("p", { class: "error", role: "alert" });
  const more = el("button", { onclick: showMore }, "Older games");
  /** @type {Record<string, string>} */
  let from = {};

  async function add() {
    /** @type {GamesPage & OnlyOwn} */
    const page = await getGames(`?${new URLSearchParams({ ...whose, ...from })}`);
    const lines = page.games.map(line);
    list.append(...lines);
    from = { before: String(page.older) };
    list.classList.toggle("only-own", page.only_own);
    more.hidden = !page.older;
    return lines;
  }

  async function showMore() {
    more.disabled = true;
    fault.textContent = "";
    await add().then(([first]) => first?.querySelector("a")?.focus(), (error) => fault.append(error.message));
    more.disabled = false;
  }

  if ((await add()).length) return card("Games", list, more, fault);
  return card("Games", list,
    el("p", {}, "There are no games to show. Each game that ends is kept here, round by round."),
    el("a", { class: "button", href: list.matches(".only-own") ? "/play" : "/" }, "Play a game"));
}
