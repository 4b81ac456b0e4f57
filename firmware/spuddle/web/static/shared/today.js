// The daily game goes by this browser's date, since a Pi has no clock.

import { call } from "./api.js";

export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/**
 * Gives null if the console cannot say.
 * @param {string} player @returns {Promise<{streak: number, played: boolean} | null>}
 */
export const dailyRecord = (player) =>
  call("GET", `/api/history/daily?${new URLSearchParams({ today: today(), player })}`).catch(() => null);
