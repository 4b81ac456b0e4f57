// A team's phone: its welcome back, the league, and its own season. It asks only between rolls.

import { recall, remember } from "../play/memory.js";
import { call } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { toast } from "../shared/toast.js";
import { leagueTable, seasonPicker } from "./table.js";

const BETWEEN_ROLLS = ["unapproved", "waiting", "over"];
const FEW_NIGHTS = 3; // more would push the table out of sight
const welcome = el("div", { id: "welcome-back", class: "stack" });
const seatButton = el("button", { id: "own-league", hidden: true, onclick: () => open(null) }, "The league");
const [picker, body] = [el("div"), el("div", { class: "stack" })];
const dialog = el("dialog", { id: "league-sheet", "aria-label": "The league" },
  el("header", {}, el("h2", {}, "The league"), el("button", { onclick: () => dialog.close() }, "Close")), picker, body);
byId("joining").prepend(welcome);
byId("seat-buttons").before(seatButton);
document.body.append(dialog);

/** @type {PhoneView} */
let view;
/** @type {PhoneLeague | null} */
let known = null;
let asked = "";
/** @type {(latest: PhoneLeague) => void} */
let drawWelcome;

/** @param {object} [more] @returns {Promise<PhoneLeague>} */
const ask = (more) => call("POST", "/api/season/phone", { token: recall("token") ?? "", ...more });

/** @param {PhoneView} latest @param {{rejoin(): void, introduce(): void}} phone */
export async function showSeason(latest, phone) {
  view = latest;
  const outside = view.stage === "outside";
  const free = outside || (BETWEEN_ROLLS.includes(view.stage) && !view.home);
  seatButton.hidden = !(free && known?.exists);
  if (!free) return dialog.close();
  const moment = JSON.stringify([recall("token"), outside && view.line]);
  if (moment === asked) return;
  asked = moment;
  welcome.hidden = true;
  const answer = await ask().catch(() => null); // the game goes on without it
  if (moment !== asked) return;
  known = answer;
  if (!known) {
    asked = "";
    return;
  }
  if (outside && known.elsewhere) phone.introduce();
  drawWelcome = ({ exists, own, invited }) => {
    paint(welcome, [own?.name, own?.line, invited], () => welcomeBack({ own, invited }, phone.rejoin));
    welcome.hidden = !exists;
  };
  drawWelcome(known);
  if (dialog.open) open(null);
  showSeason(view, phone);
}

/** @param {{own: OwnSeason | null, invited: boolean}} team @param {() => void} rejoin */
const welcomeBack = ({ own, invited }, rejoin) => [
  own && el("p", {}, el("b", {}, el("bdi", {}, own.name)), el("span", { class: "soft" }, own.line)),
  invited && el("button", { class: "primary", onclick: rejoin }, "We’re back: join tonight"),
  el("button", { onclick: () => open(null) }, "The league"),
  invited && el("small", {}, "A new name keeps your points. ", el("button", { class: "link", onclick: startAfresh }, "We are a different team")),
];

function startAfresh() {
  remember("token", "");
  location.reload();
}

/** @param {number | null} season */
async function open(season) {
  try {
    const latest = await ask({ season, whole: true });
    const { league, own } = latest;
    if (season === null) drawWelcome(latest);
    if (!league || !(view.stage === "outside" || BETWEEN_ROLLS.includes(view.stage))) return;
    paint(picker, league.seasons.length > 1 ? league.seasons : null, () => seasonPicker(league, open));
    for (const select of picker.querySelectorAll("select")) select.value = String(league.season);
    paint(body, { league, own }, () => [own && el("p", { class: "own" }, el("bdi", {}, own.name), `: ${own.line}`), ...(own ? ownSeason(own) : []), leagueTable(league, own?.team)]);
    if (!dialog.open) dialog.showModal();
  } catch (error) {
    toast(/** @type {Error} */ (error).message, { bad: true });
  }
}

/** @param {OwnSeason} own */
const ownSeason = ({ nights, words }) => [
  words.length > 0 && el("h3", {}, "Your best words"),
  words.length > 0 && el("ul", { class: "best-words" }, words.map((word) => el("li", {}, word))),
  nights.length > 0 && el("details", { open: nights.length <= FEW_NIGHTS }, el("summary", {}, "Your nights"),
    el("ul", { class: "own-nights" }, nights.map(({ day, result, points }) => el("li", {}, el("span", {}, day), el("span", {}, result), el("b", {}, `+${points}`))))),
];
