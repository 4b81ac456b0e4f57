// The season on the host's page: fetches it, draws its cards, and sends the host's corrections.

import { isMidRoll, stageOf, view as latestView } from "../host/console.js";
import { actionOf } from "../shared/actions.js";
import { call } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { h, html, redraw, toggled } from "../shared/page.js";
import { correctNight, correctTeam, ofType, startSeason, teamPicker, undo } from "./corrections.js";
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
  const teams = view.teams.map(({ id, name, approved, same_as: sameAs }) => [id, name, approved, sameAs]);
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
    else if (isOpen) complain(fault);
  }
}

/** @param {number | null} number */
function choose(number) {
  chosen = number;
  load();
}

/** Gives whether it was done. @param {string} path @param {object} body */
async function send(path, body) {
  const done = await call("POST", path, body).then(() => true, complain);
  await load();
  return Boolean(done);
}

/** A sheet corrects the season that it was opened on, so the console refuses if that has changed. */
function corrector() {
  /** @type {{revision?: number}} */
  let seen = {};
  return async (/** @type {Action} */ { type, fields }, typed = {}) => {
    const done = await send("/api/season/mends", { type, ...fields, ...typed, ...seen });
    if (!done) seen = { revision: season?.revision }; // The host has been told, and may try again.
    return done;
  };
}

/** @param {SameTeam} doubt */
const sameTeam = ({ question, detail, actions }) => html`
  <div key=${detail} class="same-team stack" role="group" aria-label=${detail}>
    <h2>${question}</h2>
    <p>${detail}</p>
    <div class="buttons">
      ${actions.map((action, index) => html`
        <button class=${index === 0 && "yes"} onClick=${() => corrector()(action)}>${action.label}</button>`)}
    </div>
  </div>`;

/** A team that is still waiting has its doubt beside its Approve button instead. @param {HostView} view */
export function sameTeamsCard(view) {
  const doubts = season?.newcomers.filter(({ team }) => view.teams.some(({ id, approved }) => id === team && approved));
  return doubts?.[0] && !isMidRoll(view) && html`
    <section id="same-teams" class="card" aria-label="Teams that may have played before">${doubts.map(sameTeam)}</section>`;
}

/** Shows which team of the league one of tonight's is, and lets the host change that. @param {string} id */
export function whichTeam(id) {
  const entry = season?.tonight.find(({ team }) => team === id);
  if (!season?.teams.length || !entry) return null;
  const { actions, teams, newcomers } = season;
  const doubt = newcomers.find(({ team }) => team === id);

  /** @param {string} other */
  function choose(other) {
    const action = ofType(actions, other ? "merge" : "keep-apart");
    if (action) corrector()(action, { team: id, other });
  }
  return html`
    <div class="which-team">
      ${teamPicker(`Which team is ${entry.name}?`, entry.same_as, teams, choose)}
      ${doubt && html`<small>${doubt.detail}</small>`}
    </div>`;
}

/** Before the heat, the host is shown which teams would not add to last week's points. @param {HostTeam} team */
export function leagueName({ id, name }) {
  const entry = season?.tonight.find(({ team }) => team === id);
  if (!season?.teams.length || !entry || stageOf(latestView) !== "sign-up") return "";
  const old = season.teams.find(({ team }) => team === entry.same_as);
  if (!old) return "new to the league";
  return old.name === name ? "" : html`was <bdi>${old.name}</bdi>`;
}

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
  <li><button class="about opens" onClick=${onClick}>
    <bdi>${title}</bdi>${note && html`<small>${note}</small>`}</button></li>`;

export function leagueCard() {
  if (!season?.teams.length && !season?.mends.length && !season?.unclosed.length) return null;
  const shown = season;
  const { league, doubles, teams, nights, unclosed, mends, actions, on_screen: onScreen } = shown;
  const newSeason = ofType(actions, "new-season");
  const nightItem = (/** @type {CountedNight} */ night) => item(night.day, night.note, () => correctNight(night, teams, corrector()));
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
          ${newSeason && html`<button onClick=${() => startSeason(newSeason, corrector())}>${newSeason.label}</button>`}
        </div>`}
      ${unclosed.length > 0 && html`<ul>${unclosed.map(nightItem)}</ul>`}
      ${isOpen && html`
        ${fold("Rename or merge a team", teams.map((team) => item(team.name, "", () => correctTeam(team, shown, corrector()))))}
        ${fold("Correct a night", nights.map(nightItem))}
        ${fold("Undo a change", mends.map(({ id, line, actions: [action] }) => html`
          <li key=${id}>
            <bdi>${line}</bdi><button aria-label="Undo: ${line}" onClick=${() => undo(action, corrector())}>${action.label}</button>
          </li>`))}`}
    </details>`;
}
