// The daily game's card: the streak, the last four weeks, and the rolls that it usually takes.

import { call } from "../shared/api.js";
import { card } from "../shared/owner.js";
import { html } from "../shared/page.js";
import { today } from "../shared/today.js";
import { count, dayName } from "../shared/wording.js";
import { spread } from "./charts.js";
import { figures, gameAddress } from "./parts.js";

/** @param {Day} day */
function square({ date, game, rolls }) {
  const number = html`<small>${Number(date.slice(-2))}</small>`;
  if (!game) return html`<span class="day" aria-hidden="true">${number}</span>`;
  const told = `${dayName(date)}: ${rolls ? count(rolls, "roll") : "not filled"}`;
  return html`
    <a class="day ${rolls ? "filled" : "unfilled"}" href=${gameAddress(game)} title=${told} aria-label=${told}>
      ${number}${rolls ?? "✕"}
    </a>`;
}

/** @param {DailyRecord} record */
function todaysLine({ played, rolls, par }) {
  if (!played) return html`<a class="button primary" href="/">Play today's game: par ${par}</a>`;
  return html`<p>${rolls ? `Today took ${count(rolls, "roll")}.` : "Today's slice was not filled."} Par is ${par}.</p>`;
}

/** This card has the household's best of each day. */
export async function dailyCard() {
  /** @type {DailyRecord} */
  const record = await call("GET", `/api/history/daily?today=${today()}`);
  const invitation = html`<p>The same rolls on every console. Fill a slice in as few as you can.</p>`;
  return record.days_played ? recordCard(record) : card("The daily game", invitation, todaysLine(record));
}

/** @param {DailyRecord} record */
export function recordCard(record) {
  return card("The daily game", html`
    ${figures({ Streak: record.streak, "Best streak": record.longest_streak, "Days played": record.days_played })}
    ${todaysLine(record)}
    <div class="calendar">
      ${[..."MTWTFSS"].map((letter) => html`<small aria-hidden="true">${letter}</small>`)}
      ${record.calendar.map(square)}
    </div>
    ${spread(record.spread)}`);
}
