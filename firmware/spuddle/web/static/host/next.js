// The one big button, and the opening and closing of a night.

import { season } from "../season/host.js";
import { dateIsMeant } from "../season/mends.js";
import { actionOf } from "../shared/actions.js";
import { html, submitted } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { today } from "../shared/today.js";
import { count } from "../shared/wording.js";
import { stageOf, take, view } from "./console.js";
import { rollsField } from "./round.js";
import { sheet } from "./sheet.js";

/** The action with a date counts the night, and the one with none gives it up. @param {boolean} dated */
const closeAction = (dated) =>
  view.actions.find(({ type, fields }) => type === "close" && (fields.date !== null) === dated);

const nextAction = () =>
  actionOf("next") ?? closeAction(true) ?? (view.screen.party?.seats.length ? undefined : actionOf("open"));

/** To open or close a night, the big button submits that card's form. */
export function bigButton() {
  const next = nextAction();
  function press() {
    if (next?.type !== "next") document.forms.namedItem(next?.type ?? "")?.requestSubmit();
    else if (stageOf(view) === "sign-up") begin(next);
    else take(next);
  }
  return html`
    <button id="next" class="primary" aria-disabled=${!next} onClick=${press}>
      ${next?.label ?? "One moment…"}
    </button>`;
}

/** @param {string} value @param {string} title @param {string} about */
const scoringChoice = (value, title, about) => html`
  <label class="choice">
    <input type="radio" name="scoring" value=${value} defaultChecked=${value === "points"} />
    <span><b>${title}</b><small>${about}</small></span>
  </label>`;

export const openingCard = () => actionOf("open") && html`
  <form name="open" class="card"
    onSubmit=${submitted(({ rolls, scoring }) => take(actionOf("open"), { rolls: Number(rolls), scoring }))}>
    <h2>A pub night</h2>
    <fieldset class="stack">
      <legend class="unseen">Scoring</legend>
      ${scoringChoice("points", "Points", "A word scores its length, and one more if no other team has it.")}
      ${scoringChoice("spaces", "Spaces", "A race to cover all six. Many teams finish level.")}
    </fieldset>
    ${rollsField("rolls", "Rolls in the heat")}
    <small>Each takes under a minute with the usual timer.</small>
    ${nextAction()?.type !== "open" && html`<button>Open a pub night</button>`}
  </form>`;

export const closingCard = () => closeAction(true) && html`
  <form name="close" class="card" onSubmit=${submitted(({ date }) => closeNight(date))}>
    <h2>Count this night</h2>
    <label class="field">Date <input name="date" type="date" defaultValue=${today()} required /></label>
    <small>Check the date. Closing adds the night to the league.</small>
  </form>`;

export const abandonButton = () => closeAction(false) && html`
  <button id="abandon" class="error"
    onClick=${() => take(closeAction(false))}>End the night without counting it</button>`;

/** @param {string} label @param {HostTeam[]} teams */
const preview = (label, teams) => html`
  <ul class="preview" tabindex="0" aria-label=${label}>
    ${teams.map(({ name }) => html`<li>${nameTag(name)}</li>`)}</ul>`;

/** @param {Action} start */
async function begin(start) {
  if ((await askAboutWaiting(start)) && (await askAboutAbsent(start))) take(start);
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
 * @param {Action} action
 */
async function askAboutAbsent(action) {
  const approved = view.teams.filter((team) => team.approved);
  const absent = approved.filter((team) => !team.online);
  if (!absent.length || approved.length - absent.length < 2) return true;
  const choice = await sheet(`${count(absent.length, "team")} with no phone`, (choose) => html`
    ${preview("Teams with no phone", absent)}
    <p class="soft">Keep those who play on paper, or whose phone is only asleep.
      A team that you remove can still come back.</p>
    <button class="primary" onClick=${() => choose("keep")}>Keep them and start</button>
    <button onClick=${() => choose("remove")}>Remove them and start</button>`, { action });
  if (choice !== "remove") return choice;
  return take({ ...view.team_actions.remove, question: "" }, { teams: absent.map(({ id }) => id) });
}

/** Once the night is closed, a phone under a new name can no longer be told from its old team. */
function askAboutNames() {
  const questions = season?.newcomers ?? [];
  return !questions.length || sheet("Is this the same team?", (choose) => html`
    ${questions.map(({ detail }) => html`<p>${detail}</p>`)}
    <p class="soft">Until you answer, a known phone counts for its old team, and a similar name is a new team.</p>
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
