// The sheets on which the host corrects the league.

import { sheet } from "../host/sheet.js";
import { askQuestion } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { complain, toast } from "../shared/dialog.js";
import { edited, html, submitted } from "../shared/page.js";
import { today } from "../shared/today.js";

/** @typedef {(action: Action, typed?: object) => Promise<boolean>} Correct */

/** @param {Action[]} actions @param {string} type */
export const ofType = (actions, type) => actions.find((action) => action.type === type);

/**
 * A form whose one field is named "typed". Its sheet closes once `send` has succeeded.
 * @param {string} label @param {unknown} field @param {string} button
 * @param {(typed: string) => Promise<boolean>} send @param {() => void} close
 */
const form = (label, field, button, send, close) => html`
  <form class="stack" onSubmit=${submitted(async ({ typed }) => (await send(typed)) && close())}>
    <label class="above">${label}${field}</label>
    <button>${button}</button>
  </form>`;

/** @param {KnownTeam[]} teams */
const options = (teams) => teams.map(({ team, name }) => html`<option key=${team} value=${team}>${name}</option>`);

/**
 * Says which team of the league an entry is. `choose` is given an empty id for a new team.
 * @param {string} label @param {string | null} chosen @param {KnownTeam[]} teams @param {(team: string) => unknown} choose
 */
export const teamPicker = (label, chosen, teams, choose) => html`
  <select class="team-picker" aria-label=${label} value=${chosen ?? ""} onChange=${edited(({ value }) => choose(value))}>
    <option value="">A new team</option>
    <optgroup label="Has played before, as">${options(teams)}</optgroup>
  </select>`;

/** Asks about a date that is far from the other nights. @param {string} date @param {string} [night] is the one to re-date */
export async function dateIsMeant(date, night) {
  const query = new URLSearchParams({ date, ...(night && { night }) });
  /** @type {DateDoubt | null} */
  const doubt = await call("GET", `/api/season/date?${query}`).catch(() => null); // A bad date is refused when it is sent.
  return !doubt || Boolean(await askQuestion({ ...doubt, yes: "Yes, that is the date" }));
}

/** @param {KnownTeam} own @param {HostSeason} season @param {Correct} correct */
export function correctTeam({ team, name }, { teams, actions }, correct) {
  const [rename, merge] = [ofType(actions, "rename"), ofType(actions, "merge")];
  const nameField = html`<input name="typed" defaultValue=${name} dir="auto" required autocomplete="off" />`;
  const others = options(teams.filter((other) => other.team !== team));
  const otherField = html`<select name="typed" required><option value="">Choose a team</option>${others}</select>`;
  return sheet(name, (close) => html`
    ${rename && form("Its name in the league", nameField, rename.label, (typed) => correct(rename, { team, name: typed }), close)}
    ${merge && others.length > 0 && html`
      ${form("It is the same team as", otherField, merge.label, (other) => correct(merge, { team, other }), close)}
      <small>${merge.detail}</small>`}`);
}

/** @param {CountedNight} counted @param {KnownTeam[]} teams @param {Correct} correct */
export async function correctNight({ night, date, day, note }, teams, correct) {
  /** @type {NightSheet | undefined} */
  const found = await call("GET", `/api/season/night?${new URLSearchParams({ night })}`).catch(complain);
  if (!found) return;
  const [redate, ...others] = found.actions;
  const field = html`<input name="typed" type="date" defaultValue=${date} required />`;
  const changeDate = async (/** @type {string} */ typed) => (await dateIsMeant(typed, night)) && correct(redate, { date: typed });

  /** @param {NightsEntry} entry @param {() => void} close */
  function entryRow({ title, same_as: sameAs, action }, close) {
    const reassign = async (/** @type {string} */ other) => {
      close();
      if (await correct(action, { other })) toast("The league has been changed.");
    };
    return html`<li><bdi>${title}</bdi>${teamPicker(action.label, sameAs, teams, reassign)}</li>`;
  }

  /** @type {Action | undefined} */
  const next = await sheet(day, (close) => html`
    <p class="soft">${note}</p>
    ${form("Date", field, redate.label, changeDate, close)}
    ${found.entries.length > 0 && html`
      <details><summary>Who was who</summary><ul class="entries">${found.entries.map((entry) => entryRow(entry, close))}</ul></details>`}
    ${others.map((action) => html`<button class=${action.question && "error"} onClick=${() => close(action)}>${action.label}</button>`)}`);
  if (next?.type === "new-season") startSeason(next, correct, day);
  else if (next && (await askQuestion(next))) correct(next);
}

/** @param {Action} action @param {Correct} correct @param {string} [firstDay] */
export function startSeason(action, correct, firstDay) {
  const field = html`<input name="typed" dir="auto" autocomplete="off" />`;
  const start = (/** @type {string} */ name) => correct(action, { name, date: firstDay ? "" : today() });
  const from = firstDay ? `The new league starts with the night of ${firstDay}.` : "The league starts again from nothing.";
  return sheet(`${action.label}?`, (close) => html`
    <p>${from} ${action.detail}</p>
    ${form("Its name, if you want one", field, action.yes, start, close)}`);
}

/** @param {Action} action @param {Correct} correct */
export async function undo(action, correct) {
  if ((await askQuestion(action)) && (await correct(action))) toast(`Undone: ${action.detail}.`);
}
