// A roll: waiting for it, the dice and the timer, and the knocks.

import { byId, el, faceText } from "../shared/dom.js";
import { paint, paintEach } from "../shared/paint.js";
import { nameTag } from "../shared/pieces.js";
import { showStandings } from "./standings.js";

const MOST_CHIPS = 30; // with more teams, only those still thinking are named, once they are few

/** @param {ScreenView} view @param {number} now @returns {Scene} */
export function ready(view, now) {
  const { title, line, tray, format, since } = view.table;
  const scene = { name: "ready", title: `Next: ${title.toLowerCase()}`, invite: view.joinable, caption: [[null, line]] };
  if (tray.dice.length) {
    // The letters stay hidden, or the thinking would start before the timer.
    showDice(tray.dice.map((die) => ({ ...die, face: "" })));
    paint(byId("tally"), null);
    return { ...scene, parts: ["roll"] };
  }
  if (format === "sudden-death") {
    showThinkers(view.teams.filter((team) => team.playing));
    return { ...scene, parts: ["thinkers"] };
  }
  if (view.standings.some(({ spaces }) => spaces)) return { ...scene, ...showStandings(view, now - since) };
  paint(byId("spotlight"), "ready", () => [el("h2", {}, "Phones ready!"), el("p", {}, "Your first answer is final.")]);
  return { ...scene, parts: ["spotlight"] };
}

/** @param {ScreenView} view @returns {Scene} */
export function roll({ table, teams, joinable }) {
  const knocking = table.prompt.ask === "knock";
  const playing = teams.filter((team) => team.playing);
  const thinking = playing.filter((team) => !team.answered);
  const named = [playing, thinking].find((some) => some.length <= MOST_CHIPS) ?? [];
  showDice(table.tray.dice);
  showTally(table);
  showThinkers(named);
  showKnocks(table.prompt.beat);
  const line = named === thinking && !knocking ? "These teams are still thinking." : table.line;
  return { name: table.phase, title: table.title, invite: joinable, parts: ["roll", knocking ? "knocks" : "thinkers"], caption: [[null, line]] };
}

/** @param {Die[]} dice */
export function showDice(dice) {
  paintEach(byId("dice"), dice.map(({ face, sure }, index) => ({ face, sure, index })), ({ face, sure, index }) =>
    el("span", { class: sure ? "die" : "die doubtful", style: { "--index": index, "--tilt": `${((index * 7) % 5) - 2}deg` } }, faceText(face)));
}

/** @param {TableView} table */
export function showTally({ answered, playing, paused }) {
  paint(byId("tally"), { answered, playing, paused }, () => (paused ? el("b", {}, "Paused") : [el("b", {}, answered), ` of ${playing} in`]));
}

/** @param {number} beat */
export function showKnocks(beat) {
  for (const [index, knock] of [...byId("knocks").children].entries()) knock.classList.toggle("struck", index < beat);
}

/** @param {PlayerView[]} teams */
function showThinkers(teams) {
  paintEach(byId("thinkers"), teams.map(({ name, answered }) => ({ name, answered })), ({ name, answered }) =>
    el("li", { class: answered ? "chip in" : "chip" }, nameTag(name)));
}
