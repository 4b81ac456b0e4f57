// A roll: waiting for it, the dice and the timer, and the knocks.

import { classes, h, html } from "../shared/page.js";
import { Countdown, faceText, nameTag } from "../shared/pieces.js";
import { now } from "../shared/socket.js";
import { standingsPage } from "./standings.js";
import { lesson } from "./welcome.js";

/** @import { Scene } from "./stage.js" */

const MOST_CHIPS = 30; // With more teams, only those who are still thinking are named, once they are few.

/** @param {NightView} night @param {ScreenView} view @returns {Scene} */
export function ready(night, { line, rules }) {
  const caption = [{ text: line }];
  const scene = { name: "ready", title: `Next: ${night.title.toLowerCase()}`, invite: night.joinable, caption };
  // The letters stay hidden, or the thinking would start before the timer.
  const blanks = night.tray.dice.map((die) => ({ ...die, face: "" }));
  if (blanks.length) return { ...scene, body: diceAndClock(blanks, null) };
  if (night.sudden_death) return { ...scene, body: thinkers(night.teams.filter((team) => team.playing)) };
  const hasScores = night.standings.some(({ spaces }) => spaces);
  if (hasScores) return { ...scene, ...standingsPage(night, now() - night.since, caption) };
  const body = html`<div key="lesson" id="lesson">${lesson(night.scoring, rules)}</div>`;
  return { ...scene, body, caption: [...caption, { text: "Your first answer is final." }] };
}

/** @param {NightView} night @param {string} line @returns {Scene} */
export function roll(night, line) {
  const knocking = night.stage === "knock" && !night.paused && !night.collecting;
  const playing = night.teams.filter((team) => team.playing);
  const thinking = playing.filter((team) => !team.answered);
  const named = [playing, thinking].find((some) => some.length <= MOST_CHIPS) ?? [];
  const text = named === thinking && night.stage === "answer" ? "These teams are still thinking." : line;
  const body = [diceAndClock(night.tray.dice, night), knocking ? knocks(night.beat) : thinkers(named)];
  return { name: night.stage, title: night.title, invite: night.joinable, caption: [{ text }], body };
}

/** @param {Die[]} dice @param {NightView | null} night */
const diceAndClock = (dice, night) => html`
  <section key="roll" id="roll">
    ${thrownDice(dice)}
    ${night && html`
      <div id="clock">
        ${night.timer && h(Countdown, { timer: night.timer })}
        <p id="tally">${night.paused ? html`<b>Paused</b>` : html`<b>${night.answered}</b> of ${night.playing} in`}</p>
      </div>`}
  </section>`;

/** @param {Die[]} dice */
export const thrownDice = (dice) => html`
  <div key="dice" id="dice" class="fitted">
    ${dice.map(({ face, sure }, index) => html`
      <span key="${index} ${face}" class=${classes("die", !sure && "doubtful")}
        style=${{ "--index": index, "--tilt": `${((index * 7) % 5) - 2}deg` }}>${faceText(face)}</span>`)}
  </div>`;

/** @param {number} beat */
export const knocks = (beat) => html`
  <p key="knocks" id="knocks">${[1, 2, 3].map((knock) => html`<b class=${knock <= beat && "struck"}>Knock</b>`)}</p>`;

/** @param {PlayerView[]} teams */
const thinkers = (teams) => html`
  <ul key="thinkers" id="thinkers" class="fitted">
    ${teams.map(({ id, name, answered }) => html`
      <li key=${id} class=${classes("chip", answered && "in")}>${nameTag(name)}</li>`)}
  </ul>`;
