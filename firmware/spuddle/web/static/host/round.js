// Where the game has got to: the heading, the timer, the dice, and what the host can do about them.

import { actionButtons, actionOf } from "../shared/actions.js";
import { inThisRoom } from "../shared/api.js";
import { pickFace } from "../shared/face-picker.js";
import { h, html, submitted } from "../shared/page.js";
import { Countdown, diceToCorrect } from "../shared/pieces.js";
import { shortAddress } from "../shared/wording.js";
import { take } from "./console.js";
import { bigStep } from "./next.js";
import { waysToRoll } from "./real-dice.js";

const DECIDERS = ["final", "sudden-death"];
const SELDOM = ["show-dice", "choose-dice", "end-heat", "end-final"];
/** These actions have a place of their own on the page, and the rest get a button each. */
const PLACED = ["next", "open", "close", "correct", "enter", "heat", "photo", ...DECIDERS, ...SELDOM];

/** @param {HostView} view */
export function heading({ screen: { party, night }, progress, seconds_to_go: toGo, room_code: code }) {
  const { title, timer } = party ?? night ?? {};
  const ends = toGo !== null && new Date(Date.now() + toGo * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const facts = [progress, ends && `ends about ${ends}`, code && `room code ${code}`].filter(Boolean);
  return html`
    <div><h1>${title || "Spuddle host"}</h1><p id="progress" class="soft">${facts.join(" · ")}</p></div>
    ${timer && h(Countdown, { timer })}`;
}

/** @param {HostView} view */
export function nowCard({ screen: { party, night }, rules, line, join, actions }) {
  const correct = actionOf("correct");
  const tools = actions.filter(({ type }) => !PLACED.includes(type));
  const beforeTheFirstRoll = night?.stage === "ready" && night.roll === 1 && !night.sudden_death;
  const otherRolls = rollsOffered().filter(({ label }) => label !== bigStep()?.label);
  return html`
    <section id="now" aria-label="Now">
      ${line && html`<p id="line">${line}${night?.stage === "sign-up" && ` ${shortAddress(inThisRoom(join))}`}</p>`}
      ${beforeTheFirstRoll && html`
        <ol id="rules" aria-label="The rules, to read out">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>`}
      ${correct && dice(correct, (party ?? night)?.tray.dice ?? [])}
      ${otherRolls.length > 0 && html`
        <div class="buttons">${otherRolls.map(({ label, roll }) => html`<button onClick=${roll}>${label}</button>`)}</div>`}
      ${tools.length > 0 && html`<div id="tools" class="buttons">${actionButtons(tools, take)}</div>`}
    </section>`;
}

/** Every way to make the next roll, for a host who has real dice. */
function rollsOffered() {
  if (!actionOf("photo")) return [];
  const next = actionOf("next");
  const byTheConsole = next && next.label !== bigStep()?.label;
  return [...waysToRoll(), ...(byTheConsole ? [{ label: "Let the console roll once", roll: () => take(next) }] : [])];
}

/** @param {HostView} view */
export const seldomButtons = ({ actions }) => actionButtons(actions.filter(({ type }) => SELDOM.includes(type)), take);

/** @param {Action} correct @param {Die[]} rolled */
function dice(correct, rolled) {
  /** @param {Die} [die] is left out to add one */
  async function pick(die) {
    const face = await pickFace(die, correct);
    if (face !== undefined) take(correct, { index: die ? rolled.indexOf(die) : null, face });
  }
  return html`<div id="dice" role="group" aria-label="The dice. Tap one to correct it.">${diceToCorrect(rolled, pick)}</div>`;
}

/** @param {string} id @param {string} label */
export const rollsField = (id, label) => html`
  <label class="field">${label} <input id=${id} name="rolls" type="number" min="1" max="30"
    defaultValue="8" required /></label>`;

/** @param {HostView} view */
export function decidersCard({ actions }) {
  const heat = actionOf("heat");
  const deciders = actions.filter(({ type }) => DECIDERS.includes(type));
  return (heat || deciders.length > 0) && html`
    <section class="card">
      <h2>Before the podium</h2>
      ${heat && html`
        <form id="another" class="pair" onSubmit=${submitted(({ rolls }) => take(heat, { rolls: Number(rolls) }))}>
          ${rollsField("more-rolls", "Rolls")}<button>${heat.label}</button>
        </form>`}
      ${actionButtons(deciders, take)}
    </section>`;
}
