// The one big button, and the opening and closing of a night.

import { unanswered } from "../season/host.js";
import { dateIsMeant } from "../season/mends.js";
import { actionOf, keyOf } from "../shared/actions.js";
import { byId, el } from "../shared/dom.js";
import { nameTag } from "../shared/pieces.js";
import { count } from "../shared/wording.js";
import { take } from "./buttons.js";
import { sheet } from "./sheet.js";

const SECOND_TAP_MS = 1000;
const button = byId("next");
const [rolls, date] = /** @type {HTMLInputElement[]} */ ([byId("rolls"), byId("date")]);
const [opening, closing] = /** @type {HTMLFormElement[]} */ ([byId("opening"), byId("closing")]);
/** @type {HostView} */
let view;
let resting = false;

/** With a date it counts the night, and with none it gives it up. @param {boolean} dated */
const close = (dated) => view.actions.find(({ type, fields }) => type === "close" && (fields.date !== null) === dated);
const nextAction = () => actionOf("next") ?? close(true) ?? (view.screen.table.seats.length ? undefined : actionOf("open"));

/** @param {HostView} latest */
export function showNext(latest) {
  view = latest;
  const next = nextAction();
  if (close(true) && closing.hidden) date.value = new Date().toLocaleDateString("sv"); // year-month-day
  opening.hidden = !actionOf("open");
  byId("open").hidden = next?.type === "open";
  closing.hidden = !close(true);
  byId("abandon").hidden = !close(false);
  button.textContent = next?.label ?? "One moment…";
  button.ariaDisabled = String(resting || !next);
}

/** A listed team that never came would fill a seat, tie for places and earn a league point. @param {Action} start */
async function begin(start) {
  if (!(await letInTheWaiting(start))) return;
  const approved = view.teams.filter((team) => team.approved);
  const unseen = approved.filter((team) => !team.online);
  if (unseen.length && approved.length - unseen.length >= 2) {
    const choice = await sheet(`${count(unseen.length, "team")} with no phone`, (choose) => [
      el("ul", { class: "preview", tabindex: 0, "aria-label": "Teams with no phone" }, unseen.map(({ name }) => el("li", {}, nameTag(name)))),
      el("p", { class: "soft" }, "Keep those who play on paper, or whose phone is only asleep. A team that you remove can still come back."),
      el("button", { class: "primary", "data-action": keyOf(start), onclick: () => choose("keep") }, "Keep them and start"),
      el("button", { "data-action": keyOf(start), onclick: () => choose("remove") }, "Remove them and start"),
    ]);
    const remove = () => take({ ...view.team_actions.remove, question: "" }, { teams: unseen.map(({ id }) => id) });
    if (!choice || (choice === "remove" && !(await remove()))) return;
  }
  take(start);
}

/** A team that is left waiting would miss the first roll. @param {Action} start */
async function letInTheWaiting(start) {
  const waiting = view.teams.filter((team) => !team.approved);
  if (!waiting.length) return true;
  const choice = await sheet(`${count(waiting.length, "team")} waiting to be approved`, (choose) => [
    el("ul", { class: "preview", tabindex: 0, "aria-label": "Waiting teams" }, waiting.map(({ name }) => el("li", {}, nameTag(name)))),
    el("button", { class: "primary", "data-action": keyOf(start), onclick: () => choose("approve") }, "Approve them and start"),
    el("button", { "data-action": keyOf(start), onclick: () => choose("leave") }, "Start without them"),
  ]);
  return choice === "approve" ? take(view.team_actions.approve, { teams: waiting.map(({ id }) => id) }) : Boolean(choice);
}

/** Once the night is closed, a phone under a new name can no longer be told from its old team. */
async function teamsAreKnown() {
  const questions = unanswered();
  return !questions.length || sheet("Is this the same team?", (choose) => [
    questions.map(({ detail }) => el("p", {}, detail)),
    el("p", { class: "soft" }, "Until you answer, a known phone counts for its old team, and a similar name is a new team."),
    el("button", { class: "primary", onclick: () => choose(false) }, "Go back and answer"),
    el("button", { onclick: () => choose(true) }, "Close the night anyway"),
  ]);
}

/** @param {boolean} rest */
function setResting(rest) {
  resting = rest;
  showNext(view);
}

button.addEventListener("click", () => {
  const next = nextAction();
  if (resting || !next) return;
  setResting(true);
  setTimeout(setResting, SECOND_TAP_MS, false);
  if (next.type !== "next") (next.type === "open" ? opening : closing).requestSubmit();
  else if (view.screen.table.phase === "sign-up") begin(next);
  else take(next);
});

opening.addEventListener("submit", (event) => {
  event.preventDefault();
  take(actionOf("open"), { rolls: rolls.valueAsNumber, scoring: new FormData(opening).get("scoring") });
});

closing.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!((await teamsAreKnown()) && (await dateIsMeant(date.value)))) return;
  const [action, day] = [close(true), date.valueAsDate?.toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" })];
  take(action && { ...action, detail: `${day}. ${action.detail}` }, { date: date.value });
});

byId("abandon").addEventListener("click", () => take(close(false)));
