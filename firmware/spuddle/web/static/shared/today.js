// The daily game goes by this browser's date, since a Pi has no clock.

import { recall } from "../play/memory.js";
import { call } from "./api.js";
import { count } from "./wording.js";

export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * The record that this browser has under a name, or null if the console cannot say.
 * @param {string} player @returns {Promise<OwnRecord | null>}
 */
export function dailyRecord(player) {
  const query = new URLSearchParams({ today: today(), player, own: "true" });
  const headers = { Authorization: `Bearer ${recall("token") ?? "none"}` };
  return call("GET", `/api/history/daily?${query}`, undefined, headers).catch(() => null);
}

/** @param {OwnRecord | null | undefined} record */
export function recordInBrief(record) {
  if (!record?.days_played) return record?.note || "Everyone gets the same rolls.";
  const streak = `Your streak is ${count(record.streak, "day")}.`;
  return `${record.played ? `You have played today. ${streak} There is a new game at midnight.` : streak} ${record.note}`.trim();
}
