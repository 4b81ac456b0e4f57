// The sheets on which the host corrects the league.

import { sheet } from "../host/sheet.js";
import { call } from "../shared/api.js";
import { toast } from "../shared/dialog.js";
import { html, submitted } from "../shared/page.js";

/** @typedef {(mend: object) => Promise<boolean>} Mend */

/** @param {string} question @param {string} detail @param {string} yes */
const sure = (question, detail, yes) => sheet(question, (close) => html`
  <p>${detail}</p>
  <button class="primary" onClick=${() => close(true)}>${yes}</button>`);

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

/**
 * Asks about a date that is far from the other nights.
 * @param {string} date @param {string} [night] is the one to re-date
 */
export async function dateIsMeant(date, night) {
  const query = new URLSearchParams({ date, ...(night && { night }) });
  /** A bad date raises no doubt here, since it is refused when it is sent. @type {DateDoubt | null} */
  const doubt = await call("GET", `/api/season/date?${query}`).catch(() => null);
  return !doubt || Boolean(await sure(doubt.question, doubt.detail, "Yes, that is the date"));
}

/** @param {KnownTeam} own @param {KnownTeam[]} teams @param {Mend} mend */
export function mendTeam({ team, name }, teams, mend) {
  const nameField = html`<input name="typed" defaultValue=${name} dir="auto" required autocomplete="off" />`;
  const others = teams.filter((other) => other.team !== team)
    .map((other) => html`<option value=${other.team}>${other.name}</option>`);
  const otherField = html`<select name="typed" required><option value="">Choose a team</option>${others}</select>`;
  return sheet(name, (close) => html`
    ${form("Its name in the league", nameField, "Rename",
      (typed) => mend({ type: "rename", team, name: typed }), close)}
    ${others.length > 0 && html`
      ${form("It is the same team as", otherField, "Merge", (other) => mend({ type: "merge", team, other }), close)}
      <small>A merge adds its nights to the other team’s, under the other’s name.
        If both played one night, the better place counts.</small>`}`);
}

/** @param {CountedNight} counted @param {Mend} mend */
export async function mendNight({ night, date, day, note, may_start_season: mayStart }, mend) {
  const field = html`<input name="typed" type="date" defaultValue=${date} required />`;
  const redate = async (/** @type {string} */ typed) =>
    (await dateIsMeant(typed, night)) && mend({ type: "redate", night, date: typed });
  const next = await sheet(day, (close) => html`
    <p class="soft">${note}</p>
    ${form("Date", field, "Change the date", redate, close)}
    ${mayStart && html`<button onClick=${() => close("season")}>Start a new season with this night</button>`}
    <button class="error" onClick=${() => close("drop")}>Drop this night</button>`);
  if (next === "season") startSeason(mend, { night, day });
  const warning = "It will not count in the league. Its results are kept, and you can undo this.";
  if (next === "drop" && (await sure(`Drop the night of ${day}?`, warning, "Drop it"))) mend({ type: "drop", night });
}

/** @param {Mend} mend @param {{night: string, day: string}} [first] */
export function startSeason(mend, first) {
  const field = html`<input name="typed" dir="auto" autocomplete="off" />`;
  const start = (/** @type {string} */ name) => mend({ type: "new-season", name, night: first?.night });
  const from = first ? `The new league starts with the night of ${first.day}.`
    : "The league starts again from nothing.";
  return sheet("Start a new season?", (close) => html`
    <p>${from} Teams keep their cards and phones, and past seasons can still be seen.</p>
    ${form("Its name, if you want one", field, "Start the season", start, close)}`);
}

/** @param {MendLine} made @param {Mend} mend */
export async function undo({ id, line }, mend) {
  if (!(await sure("Undo this change?", `${line}.`, "Undo it"))) return;
  if (await mend({ type: "undo", mend: id })) toast(`Undone: ${line}.`);
}
