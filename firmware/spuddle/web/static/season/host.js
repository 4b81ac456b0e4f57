// The season on the host's page: fetches it, draws its panel, and sends the mends.

import { actionOf } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { paint, paintEach, write } from "../shared/paint.js";
import { toast } from "../shared/toast.js";
import { mendNight, mendTeam, startSeason, undo } from "./mends.js";
import { returningTeams } from "./returning.js";
import { leagueTable, seasonPicker } from "./table.js";

const SECOND_TAP_MS = 600;
const stack = () => el("div", { class: "stack" });
const [picker, doubles, table, links] = [stack(), stack(), el("div", { id: "league" }), el("div", { class: "buttons" })];
const [teams, nights, mends] = [el("ul"), el("ul"), el("ul")];
const screenButton = el("button", { onclick: () => send("/api/season/screen", { shown: !season.on_screen }) });
/** @param {string} title @param {HTMLElement} list */
const fold = (title, list) => el("details", {}, el("summary", {}, title), list);
const panel = el("details", { id: "season", class: "card", hidden: true, ontoggle: () => panel.open && load() },
  el("summary", {}, "The league"), picker, doubles, screenButton, table, links,
  fold("Rename or merge a team", teams), fold("Re-date or drop a night", nights), fold("Undo a change", mends));
const newcomers = el("section", { id: "same-teams", class: "card", "aria-label": "Teams that may have played before", hidden: true });
const returning = returningTeams((handles) => send("/api/season/teams", { teams: handles }));
byId("results").after(panel);
byId("newcomers").before(newcomers);
byId("teams").before(returning.card);

/** @type {HostSeason} */
let season;
/** @type {number | null} */
let chosen = null;
let [moment, phase] = ["", ""];
let [loading, again] = [false, false];

/** @param {HostView} view */
export function showSeason({ screen: { table: now }, teams: tonight }) {
  if (phase === "podium" && now.phase === "lobby") [panel.open, chosen] = [true, null];
  if (phase === "lobby" && now.phase === "sign-up") panel.open = false;
  phase = now.phase;
  const between = !["think", "knock", "reveal"].includes(phase);
  const latest = JSON.stringify([now.format, Boolean(actionOf("enter")), between && panel.open && [now.step, now.seats.length], tonight.map(({ id, name }) => [id, name])]);
  if (latest !== moment) load();
  moment = latest;
}

/** The questions about tonight's teams that the host has yet to answer. */
export const unanswered = () => season?.newcomers ?? [];

/** One request at a time, so that a slow answer cannot replace a newer one. */
async function load() {
  again = loading;
  if (loading) return;
  loading = true;
  try {
    draw(await call("GET", `/api/season${chosen ? `?season=${chosen}` : ""}`));
  } catch (error) {
    if (chosen) [chosen, again] = [null, true]; // its start has been undone
    else if (panel.open) complain(error);
  }
  loading = false;
  if (again) load();
}

/** Gives whether it was done. A second tap would land on whatever has moved under the finger. @param {string} path @param {object} body */
async function send(path, body) {
  const { classList } = document.body;
  if (classList.contains("mending")) return false;
  classList.add("mending");
  const done = await call("POST", path, body).then(() => true, complain);
  await load();
  setTimeout(() => classList.remove("mending"), SECOND_TAP_MS);
  return done;
}

/** @param {unknown} error */
function complain(error) {
  toast(/** @type {Error} */ (error).message, { bad: true });
  return false;
}

/** Each sheet mends the season that it was opened on, so the console refuses it if that has changed. */
function mender() {
  let { revision } = season;
  return async (/** @type {object} */ mend) => {
    const done = await send("/api/season/mends", { revision, ...mend });
    if (done) dispatchEvent(new Event("season-mended"));
    else revision = season.revision; // the host has been told, and may try again
    return done;
  };
}

/** @param {HostSeason} latest */
function draw(latest) {
  season = latest;
  const { league } = season;
  const current = league.season === league.seasons.length;
  panel.hidden = !(season.teams.length || season.mends.length);
  returning.show(actionOf("enter") ? season.teams.filter(({ here }) => !here) : []);
  newcomers.hidden = !season.newcomers.length;
  paintEach(newcomers, season.newcomers, sameTeam);
  paintEach(doubles, season.doubles, sameTeam);
  paint(picker, league.seasons, () => (league.seasons.length > 1 ? seasonPicker(league, choose) : []));
  for (const select of picker.querySelectorAll("select")) select.value = String(league.season);
  write(screenButton, current && league.rows.length > 0 && (season.on_screen ? "Take it off the big screen" : "Show it on the big screen"));
  paint(table, league, leagueTable);
  paint(links, league.rows.length ? [league.season, current] : null, () => [
    el("a", { class: "button", href: `/api/league.csv?season=${league.season}`, download: true }, "The league as CSV"),
    current && el("button", { onclick: () => startSeason(mender()) }, "Start a new season")]);
  paintEach(teams, season.teams.map(({ team, name }) => ({ team, name })), (team) => item(team.name, "", () => mendTeam(team, season.teams, mender())));
  paintEach(nights, season.nights, (night) => item(night.day, night.note, () => mendNight(night, mender())));
  paintEach(mends, season.mends, (mend) => el("li", {}, el("bdi", {}, mend.line), el("button", { "aria-label": `Undo: ${mend.line}`, onclick: () => undo(mend, mender()) }, "Undo")));
}

/** @param {number | null} number */
function choose(number) {
  chosen = number;
  load();
}

/** @param {string} title @param {string} note @param {() => void} onclick */
const item = (title, note, onclick) => el("li", {}, el("button", { class: "about whole", onclick }, el("bdi", {}, title), note && el("small", {}, note)));

/** @param {SameTeam} pair */
function sameTeam({ team, other, question, detail }) {
  const answer = (/** @type {string} */ type) => () => mender()({ type, team, other });
  return el("div", { class: "same-team stack", role: "group", "aria-label": detail },
    el("h2", {}, question), el("p", {}, detail),
    el("div", { class: "buttons" }, el("button", { class: "yes", onclick: answer("merge") }, "Same team"), el("button", { onclick: answer("keep-apart") }, "Different")));
}
