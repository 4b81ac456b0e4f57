// One past game: how it ended, the race, the recap, and each round.

import { el } from "../shared/dom.js";
import { die, tinted } from "../shared/pieces.js";
import { today } from "../shared/today.js";
import { race } from "./charts.js";
import { board, gameTitle } from "./games.js";
import { card, getGames, heading, linked, seatName, spelt } from "./parts.js";

/** @param {Highlight} highlight */
const highlight = ({ title, word, note }) => el("li", {},
  el("small", {}, title),
  /^[A-Z]+$/.test(word) ? spelt(word) : el("b", {}, word),
  el("span", { class: "aside" }, note));

/** @param {PastPlay} play */
const play = (play) => el("li", { class: `past-play ${play.outcome}`, style: tinted(play.colour) },
  seatName(play),
  el("span", { class: "said" }, el(play.word ? "b" : "span", {}, play.said), " ", el("small", {}, play.verdict)),
  play.space && el("span", { class: "pip covered", role: "img", "aria-label": `covers ${play.space}` }, play.space));

/** @type {(round: PastRound, index: number) => HTMLElement} */
const round = ({ faces, plays, note }, index) => card(`Round ${index + 1}`,
  faces.length > 0 && el("p", { class: "roll", role: "img", "aria-label": `Dice: ${faces.join(" ")}` }, faces.map(die)),
  el("ul", { class: "past-plays" }, plays.map(play)),
  note && el("p", { class: "aside" }, note));

/** @param {string} number */
export async function gamePage(number) {
  /** @type {GamePage & OnlyOwn} */
  const game = await getGames(`/${encodeURIComponent(number)}`);
  const outcome = card(game.headline,
    game.notes.map((note) => el("p", { class: "aside" }, note)),
    el("div", { class: "boards" }, game.seats.flatMap((seat) => [game.only_own ? seatName(seat.who) : linked(seat.who, seatName(seat.who)), board(seat, game.slices)])),
    race(game),
    game.share && el("p", { class: "share" }, game.share));
  const recap = game.highlights.length > 0 && card("To remember", el("ul", { class: "highlights" }, game.highlights.map(highlight)));
  const words = el("div", { class: "column" }, recap, game.rounds.map(round));
  const spoils = game.day && game.day >= today();
  return [
    heading(gameTitle(game)),
    el("div", { class: "columns" },
      el("div", { class: "column stays" }, outcome),
      spoils ? el("details", { class: "spoiler" }, el("summary", {}, "Show the rolls and words. They spoil the day for anyone yet to play."), words) : words),
  ];
}
