// The sheets on which the host mends the league.

import { sheet } from "../host/sheet.js";
import { call } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { toast } from "../shared/toast.js";

/** @typedef {(mend: object) => Promise<boolean>} Mend */

/** @param {string} question @param {string} detail @param {string} yes @returns {Promise<unknown>} */
const sure = (question, detail, yes) => sheet(question, (close) => [el("p", {}, detail), el("button", { class: "primary", onclick: () => close(true) }, yes)]);

/** @param {string} label @param {HTMLElement} field @param {string} button @param {() => void} submit */
const form = (label, field, button, submit) => el("form", { class: "stack", onsubmit: (/** @type {Event} */ event) => [event.preventDefault(), submit()] },
  el("label", { class: "above" }, label, field), el("button", {}, button));

/** Asks about a date that is far from the other nights. @param {string} date @param {string} [night] the one to re-date */
export async function dateIsMeant(date, night) {
  /** @type {DateDoubt | null} */
  const doubt = await call("GET", `/api/season/date?${new URLSearchParams({ date, ...(night && { night }) })}`).catch(() => null); // a bad one is refused when it is sent
  return !doubt || Boolean(await sure(doubt.question, doubt.detail, "Yes, that is the date"));
}

/** @param {{team: string, name: string}} own @param {KnownTeam[]} teams @param {Mend} mend */
export function mendTeam({ team, name }, teams, mend) {
  const typed = el("input", { value: name, dir: "auto", required: true, autocomplete: "off" });
  const others = teams.filter((other) => other.team !== team);
  const into = el("select", { required: true }, el("option", { value: "" }, "Choose a team"), others.map((other) => el("option", { value: other.team }, other.name)));
  return sheet(name, (close) => [
    form("Its name in the league", typed, "Rename", async () => (await mend({ type: "rename", team, name: typed.value })) && close()),
    others.length > 0 && form("It is the same team as", into, "Merge", async () => (await mend({ type: "merge", team, other: into.value })) && close()),
    others.length > 0 && el("small", {}, "A merge adds its nights to the other team’s, under the other’s name. If both played one night, the better place counts."),
  ]);
}

/** @param {CountedNight} counted @param {Mend} mend */
export async function mendNight({ night, date, day, note, may_start_season: mayStart }, mend) {
  const typed = el("input", { type: "date", value: date, required: true });
  const next = await sheet(day, (close) => [
    el("p", { class: "soft" }, note),
    form("Date", typed, "Change the date", async () => (await dateIsMeant(typed.value, night)) && (await mend({ type: "redate", night, date: typed.value })) && close()),
    mayStart && el("button", { onclick: () => close("season") }, "Start a new season with this night"),
    el("button", { class: "error", onclick: () => close("drop") }, "Drop this night"),
  ]);
  if (next === "season") startSeason(mend, { night, day });
  if (next === "drop" && (await sure(`Drop the night of ${day}?`, "It will not count in the league. Its results are kept, and you can undo this.", "Drop it"))) mend({ type: "drop", night });
}

/** @param {Mend} mend @param {{night: string, day: string}} [first] */
export function startSeason(mend, first) {
  const typed = el("input", { dir: "auto", autocomplete: "off" });
  const start = first ? `The new league starts with the night of ${first.day}.` : "The league starts again from nothing.";
  return sheet("Start a new season?", (close) => [
    el("p", {}, `${start} Teams keep their cards and phones, and past seasons can still be seen.`),
    form("Its name, if you want one", typed, "Start the season", async () => (await mend({ type: "new-season", name: typed.value, night: first?.night })) && close()),
  ]);
}

/** @param {MendLine} made @param {Mend} mend */
export async function undo({ id, line }, mend) {
  if ((await sure("Undo this change?", `${line}.`, "Undo it")) && (await mend({ type: "undo", mend: id }))) toast(`Undone: ${line}.`);
}
