// The season on the host's page: fetches it, draws its cards, and sends the host's corrections.

import { isMidRoll, stageOf } from "../host/console.js";
import { actionOf } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { h, html, reason, redraw, toggled } from "../shared/page.js";
import { mendNight, mendTeam, startSeason, undo } from "./mends.js";
import { Returning } from "./returning.js";
import { leagueTable, seasonPicker } from "./table.js";

/** @type {HostSeason | undefined} */
export let season;
/** The season that the host has chosen, or null for the current one. @type {number | null} */
let chosen = null;
let isOpen = false;
let moment = "";
let loads = 0;

/** Fetches the season again if this view may have changed it. @param {HostView} view @param {string} [stageBefore] */
export function followSeason(view, stageBefore) {
  const { party, night } = view.screen;
  if (stageBefore === "podium" && stageOf(view) === "join") {
    isOpen = true;
    chosen = null;
  }
  if (stageBefore === "join" && stageOf(view) === "sign-up") isOpen = false;
  const step = isOpen && !isMidRoll(view) && [(party ?? night)?.step, party?.seats.length];
  const teams = view.teams.map(({ id, name }) => [id, name]);
  const latest = JSON.stringify([Boolean(party), Boolean(night), Boolean(actionOf("enter")), step, teams]);
  if (latest !== moment) load();
  moment = latest;
}

async function load() {
  const mine = ++loads;
  try {
    const answer = await call("GET", `/api/season${chosen ? `?season=${chosen}` : ""}`);
    if (mine === loads) season = answer; // A slow answer must not replace a newer one.
    redraw();
  } catch (fault) {
    if (chosen) choose(null); // The start of that season has been undone.
    else if (isOpen) complain(reason(fault));
  }
}

/** @param {number | null} number */
function choose(number) {
  chosen = number;
  load();
}

/** Gives whether it was done. @param {string} path @param {object} body */
async function send(path, body) {
  const done = await call("POST", path, body).then(() => true, (fault) => complain(reason(fault)));
  await load();
  return Boolean(done);
}

/** A sheet corrects the season that it was opened on, so the console refuses if that has changed. */
function mender() {
  let revision = season?.revision;
  return async (/** @type {object} */ mend) => {
    const done = await send("/api/season/mends", { revision, ...mend });
    if (!done) revision = season?.revision; // The host has been told, and may try again.
    return done;
  };
}

/** @param {SameTeam} pair */
const sameTeam = ({ team, other, question, detail }) => html`
  <div key=${detail} class="same-team stack" role="group" aria-label=${detail}>
    <h2>${question}</h2>
    <p>${detail}</p>
    <div class="buttons">
      <button class="yes" onClick=${() => mender()({ type: "merge", team, other })}>Same team</button>
      <button onClick=${() => mender()({ type: "keep-apart", team, other })}>Different</button>
    </div>
  </div>`;

/** @param {HostView} view */
export const sameTeamsCard = (view) => season?.newcomers[0] && !isMidRoll(view) && html`
  <section id="same-teams" class="card" aria-label="Teams that may have played before">
    ${season.newcomers.map(sameTeam)}
  </section>`;

/** @param {HostView} view */
export const returningCard = (view) => season && actionOf("enter") && h(Returning, {
  teams: season.teams.filter(({ here }) => !here),
  signingUp: stageOf(view) === "sign-up",
  enter: (teams) => send("/api/season/teams", { teams }),
});

/** @param {string} title @param {unknown[]} items */
const fold = (title, items) => items.length > 0 && html`
  <details><summary>${title}</summary><ul>${items}</ul></details>`;

/** @param {string} title @param {string} note @param {() => unknown} onClick */
const item = (title, note, onClick) => html`
  <li><button class="about whole" onClick=${onClick}>
    <bdi>${title}</bdi>${note && html`<small>${note}</small>`}</button></li>`;

export function leagueCard() {
  if (!season?.teams.length && !season?.mends.length) return null;
  const { league, doubles, teams, nights, mends, on_screen: onScreen } = season;
  const isCurrent = league.season === league.seasons.length;
  const toggle = toggled((open) => {
    isOpen = open;
    if (open) load();
  });
  return html`
    <details id="season" class="card" open=${isOpen} onToggle=${toggle}>
      <summary>The league</summary>
      ${seasonPicker(league, choose)}
      ${doubles.map(sameTeam)}
      ${isCurrent && league.rows.length > 0 && html`
        <button onClick=${() => send("/api/season/screen", { shown: !onScreen })}>
          ${onScreen ? "Take it off the big screen" : "Show it on the big screen"}
        </button>`}
      <div id="league">${leagueTable(league)}</div>
      ${league.rows.length > 0 && html`
        <div class="buttons">
          <a class="button" href="/api/league.csv?season=${league.season}" download="">The league as CSV</a>
          ${isCurrent && html`<button onClick=${() => startSeason(mender())}>Start a new season</button>`}
        </div>`}
      ${fold("Rename or merge a team", teams.map((team) => item(team.name, "", () => mendTeam(team, teams, mender()))))}
      ${fold("Re-date or drop a night", nights.map((night) =>
        item(night.day, night.note, () => mendNight(night, mender()))))}
      ${fold("Undo a change", mends.map((mend) => html`
        <li key=${mend.id}>
          <bdi>${mend.line}</bdi>
            <button aria-label="Undo: ${mend.line}" onClick=${() => undo(mend, mender())}>Undo</button>
        </li>`))}
    </details>`;
}
