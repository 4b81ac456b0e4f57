// The daily game's card: the streak, the last four weeks, and the rolls that it usually takes.

import { call } from "../shared/api.js";
import { dayName } from "../shared/day-name.js";
import { el } from "../shared/dom.js";
import { today } from "../shared/today.js";
import { count } from "../shared/wording.js";
import { spread } from "./charts.js";
import { card, figures, gameAddress } from "./parts.js";

/** @param {Day} day */
function square({ date, game, rolls }) {
  const number = el("small", {}, Number(date.slice(-2)));
  if (!game) return el("span", { class: "day", "aria-hidden": "true" }, number);
  const told = `${dayName(date)}: ${rolls ? count(rolls, "roll") : "not filled"}`;
  return el("a", { class: `day ${rolls ? "filled" : "unfilled"}`, href: gameAddress(game), title: told, "aria-label": told }, number, rolls ?? "✕");
}

/** @param {DailyRecord} record */
function todaysLine({ played, rolls, par }) {
  if (!played) return el("a", { class: "button", href: "/" }, `Play today's game: par ${par}`);
  return el("p", {}, rolls ? `Today took ${count(rolls, "roll")}.` : "Today's slice was not filled.", ` Par is ${par}.`);
}

/** @param {string} [player] left out, the card has the household's best of each day */
export async function dailyCard(player) {
  /** @type {DailyRecord} */
  const record = await call("GET", `/api/history/daily?${new URLSearchParams({ today: today(), ...(player && { player }) })}`);
  if (!record.days_played) {
    return !player && card("The daily game", el("p", {}, "The same rolls on every console. Fill a slice in as few as you can."), todaysLine(record));
  }
  return card("The daily game",
    figures([[record.streak, "Streak"], [record.longest_streak, "Best streak"], [record.days_played, "Days played"]]),
    todaysLine(record),
    el("div", { class: "calendar" },
      [..."MTWTFSS"].map((letter) => el("small", { "aria-hidden": "true" }, letter)),
      record.calendar.map(square)),
    spread(record.spread));
}
