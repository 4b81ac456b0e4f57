// Where the game has got to: the heading, the timer, the dice, and what the host can do about them.

import { actionButtons, actionOf } from "../shared/actions.js";
import { pickFace } from "../shared/face-picker.js";
import { h, html, submitted } from "../shared/page.js";
import { dieButton } from "../shared/pieces.js";
import { Countdown } from "../shared/timer.js";
import { shortAddress } from "../shared/wording.js";
import { now, take } from "./console.js";

const DECIDERS = ["final", "sudden-death"];
/** These actions have a place of their own on the page, and the rest get a button each. */
const PLACED = ["next", "open", "close", "correct", "enter", "heat", "show-dice", ...DECIDERS];

/** @param {HostView} view */
export function heading({ screen: { party, night }, progress, seconds_to_go: toGo, room_code: code }) {
  const { title, timer } = party ?? night ?? {};
  const ends = toGo !== null && new Date(Date.now() + toGo * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const facts = [progress, ends && `ends about ${ends}`, code && `room code ${code}`].filter(Boolean);
  return html`
    <div><h1>${title || "Spuddle host"}</h1><p id="progress" class="soft">${facts.join(" · ")}</p></div>
    ${timer && h(Countdown, { timer, now })}`;
}

/** @param {HostView} view */
export function nowCard({ screen: { party, night, rules }, line, join, actions }) {
  const correct = actionOf("correct");
  const tools = actions.filter(({ type }) => !PLACED.includes(type));
  const beforeTheFirstRoll = night?.stage === "ready" && night.roll === 1 && !night.sudden_death;
  return html`
    <section id="now" aria-label="Now">
      ${line && html`<p id="line">${line}${night?.stage === "sign-up" && ` ${shortAddress(join)}`}</p>`}
      ${beforeTheFirstRoll && html`
        <ol id="rules" aria-label="The rules, to read out">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>`}
      ${correct && dice(correct, (party ?? night)?.tray.dice ?? [])}
      ${tools.length > 0 && html`<div id="tools" class="buttons">${actionButtons(tools, take)}</div>`}
    </section>`;
}

/** @param {Action} correct @param {Die[]} rolled */
function dice(correct, rolled) {
  /** @param {number | null} index is null to add a die */
  async function pick(index) {
    const face = await pickFace(index === null ? {} : rolled[index], correct);
    if (face !== undefined) take(correct, { index, face });
  }
  return html`
    <div id="dice" role="group" aria-label="The dice. Tap one to correct it.">
      ${rolled.map((die, index) => dieButton(die, () => pick(index)))}
      <button aria-label=${correct.label} onClick=${() => pick(null)}>+</button>
    </div>`;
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
