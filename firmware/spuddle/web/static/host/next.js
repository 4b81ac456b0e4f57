// The one big button, and the opening and closing of a night.

import { season } from "../season/host.js";
import { dateIsMeant } from "../season/corrections.js";
import { actionOf } from "../shared/actions.js";
import { rehearsing } from "../shared/api.js";
import { html, submitted } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { today } from "../shared/today.js";
import { count } from "../shared/wording.js";
import { send, stageOf, take, view } from "./console.js";
import { waysToRoll } from "./real-dice.js";
import { rollsField } from "./round.js";
import { sheet } from "./sheet.js";
import { slipsAreIn } from "./slips.js";

/** The action with a date counts the night, and the one with none gives it up. @param {boolean} dated */
const closeAction = (dated) =>
  view.actions.find(({ type, fields }) => type === "close" && (fields.date !== null) === dated);

/** After a night the big button does nothing, so that a click from habit cannot give the screen away. */
const isOver = () => Boolean(actionOf("hand-back"));

const nextAction = () => actionOf("next") ?? closeAction(true)
  ?? (isOver() || view.screen.party?.seats.length ? undefined : actionOf("open"));

/** What the big button does. To open or close a night, it submits that card's form. */
export function bigStep() {
  const next = nextAction();
  const { party, night } = view.screen;
  // Dice that the camera has seen are played as they lie, whichever way the last roll was made.
  if (view.real_dice && actionOf("photo") && !(party ?? night)?.tray.dice.length) {
    const [{ label, roll }] = waysToRoll();
    return { label, press: roll };
  }
  return next && { label: next.label, press: () => press(next) };
}

/** @param {Action} next */
async function press(next) {
  if (["open", "close"].includes(next.type)) document.forms.namedItem(next.type)?.requestSubmit();
  else if (stageOf(view) === "sign-up") begin(next);
  else if (!view.screen.night?.collecting || (await slipsAreIn())) take(next);
}

export function bigButton() {
  const step = bigStep();
  return html`
    <button id="next" class="primary" aria-disabled=${!step} onClick=${step?.press}>
      ${step?.label ?? (isOver() ? "The night is over" : "One moment…")}
    </button>`;
}

export const openingCard = () => actionOf("open") && html`
  <form name="open" class="card" onSubmit=${submitted(({ rolls, scoring = "points" }) =>
    take(actionOf("open"), { rolls: Number(rolls), scoring }))}>
    <h2>A pub night</h2>
    ${rollsField("rolls", "Rolls in the heat")}
    <small>Each roll takes under a minute with the usual timer.</small>
    <details>
      <summary>Further options</summary>
      <label class="choice">
        <input type="checkbox" name="scoring" value="spaces" />
        <span><b>Count spaces, not points</b><small>Teams race to cover all six numbers, and many tie.</small></span>
      </label>
    </details>
    ${nextAction()?.type !== "open" && html`<button>Open a pub night</button>`}
    ${!rehearsing && html`<a class="button" href="/host?rehearsal">Rehearse with bots</a>`}
  </form>`;

export const closingCard = () => closeAction(true) && html`
  <form name="close" class="card" onSubmit=${submitted(({ date }) => closeNight(date))}>
    <h2>Count this night</h2>
    <label class="field">Date <input name="date" type="date" defaultValue=${today()} required /></label>
    <small>${rehearsing ? "A rehearsal is not added to the league." : "The night goes into the league with this date."}</small>
  </form>`;

export const abandonButton = () => closeAction(false) && html`
  <button id="abandon" class="error"
    onClick=${() => take(closeAction(false))}>End the night without counting it</button>`;

/** Handing the screen back ends a rehearsal, and that can be done only between nights. */
export async function endRehearsal() {
  if (view.screen.night && !(await send({ type: "close", date: null }))) return;
  await send({ type: "hand-back" });
  location.replace("/host");
}

/** @param {string} label @param {HostTeam[]} teams */
const preview = (label, teams) => html`
  <ul class="preview" tabindex="0" aria-label=${label}>
    ${teams.map(({ name }) => html`<li>${nameTag(name)}</li>`)}</ul>`;

/** @param {Action} start */
async function begin(start) {
  const arriving = view.teams.filter((team) => team.asks).map(({ name }) => name);
  if ((await askAboutWaiting(start)) && (await askAboutAbsent(start, arriving))) take(start);
}

/** A team that is left waiting would miss the first roll. Gives whether to go on. @param {Action} action */
async function askAboutWaiting(action) {
  const waiting = view.teams.filter((team) => !team.approved);
  if (!waiting.length) return true;
  const choice = await sheet(`${count(waiting.length, "team")} waiting to be approved`, (choose) => html`
    ${preview("Waiting teams", waiting)}
    <button class="primary" onClick=${() => choose("approve")}>Approve them and start</button>
    <button onClick=${() => choose("leave")}>Start without them</button>`, { action });
  return choice === "approve" ? take(view.team_actions.approve, { teams: waiting.map(({ id }) => id) }) : choice;
}

/**
 * A listed team that never came would fill a seat and earn a league point. Gives whether to go on.
 * @param {Action} action @param {string[]} arriving are the listed teams that a phone has just picked
 */
async function askAboutAbsent(action, arriving) {
  const approved = view.teams.filter((team) => team.approved);
  const absent = approved.filter((team) => !(team.online || team.on_paper || arriving.includes(team.name)));
  if (!absent.length || approved.length - absent.length < 2) return true;
  const choice = await sheet(`${count(absent.length, "team")} with no phone`, (choose) => html`
    <form class="stack" onSubmit=${submitted((ticked) => choose({ ticked, remove: true }))}>
      <p class="soft">These teams have not joined on a phone. Tick any that is here and playing on paper.
        A team that you remove can still come back.</p>
      <div class="preview stack" role="group" aria-label="Teams with no phone">
        ${absent.map(({ id, name }) => html`
          <label key=${id} class="choice"><input type="checkbox" name=${id} />${nameTag(name)}</label>`)}
      </div>
      <button class="primary">Remove the unticked and start</button>
      <button type="button" onClick=${(/** @type {{target: HTMLButtonElement}} */ { target }) =>
        choose({ ticked: Object.fromEntries(new FormData(target.form ?? undefined)) })}>Keep them all and start</button>
    </form>`, { action });
  if (!choice) return false;
  const onPaper = absent.map(({ id }) => id).filter((id) => id in choice.ticked);
  const gone = absent.map(({ id }) => id).filter((id) => choice.remove && !(id in choice.ticked));
  if (onPaper.length && !(await take(view.team_actions["on-paper"], { teams: onPaper }))) return false;
  return !gone.length || take({ ...view.team_actions.remove, question: "" }, { teams: gone });
}

/** The league goes on the big screen at the close, so this is the time to say who is who. */
function askAboutNames() {
  const questions = season?.newcomers ?? [];
  return !questions.length || sheet("Is this the same team?", (choose) => html`
    ${questions.map(({ detail }) => html`<p>${detail}</p>`)}
    <p class="soft">If you do not answer, each counts as a new team in the league. You can correct that
      later, under “The league”.</p>
    <button class="primary" onClick=${() => choose(false)}>Go back and answer</button>
    <button onClick=${() => choose(true)}>Close the night anyway</button>`);
}

/** @param {string} date */
async function closeNight(date) {
  if (!((await askAboutNames()) && (await dateIsMeant(date)))) return;
  const action = closeAction(true);
  const day = new Date(date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
  take(action && { ...action, detail: `${day}. ${action.detail}` }, { date });
}
