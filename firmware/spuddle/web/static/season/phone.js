// A team's phone: its welcome back, the league, and its own season. It asks only between rolls.

import { introduce, keepToken, phone, tell } from "../play/connection.js";
import { recall } from "../play/memory.js";
import { call } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { html, redraw, useEffect } from "../shared/page.js";
import { leagueTable, seasonPicker } from "./table.js";

const BETWEEN_ROLLS = ["unapproved", "waiting", "over"];
const FEW_NIGHTS = 3; // Any more would push the table out of sight.

/** @type {PhoneLeague | null} */
let known = null;
/** What the league's dialog shows, while it is open. @type {PhoneLeague | null} */
let opened = null;
let asked = "";

/** @param {object} [more] @returns {Promise<PhoneLeague>} */
const ask = (more) => call("POST", "/api/season/phone", { token: recall("token") ?? "", ...more });

const isFree = (view = phone.view) =>
  view?.stage === "outside" || (!view?.home && BETWEEN_ROLLS.includes(view?.stage ?? ""));

/** @param {PhoneView} view */
export async function followLeague(view) {
  const outside = view.stage === "outside";
  const moment = JSON.stringify([recall("token"), outside && view.line]);
  if (!isFree(view) || moment === asked) return;
  asked = moment;
  known = null;
  const answer = await ask().catch(() => null); // The game goes on without it.
  if (moment !== asked) return;
  known = answer;
  if (!known) asked = "";
  if (outside && known?.elsewhere) introduce();
  if (opened) open(null);
  redraw();
}

/** The host has corrected the league, so any name or place in it may have changed. */
export function reloadLeague() {
  asked = "";
  if (phone.view) followLeague(phone.view);
}

export const leagueButton = () => isFree() && known?.exists && html`
  <button id="own-league" onClick=${() => open(null)}>The league</button>`;

export function welcomeBack() {
  if (!known?.exists) return null;
  const { own, invited } = known;
  const rejoin = () => tell({ type: "rejoin", code: phone.code });
  return html`
    <div id="welcome-back" class="stack">
      ${own && html`<p><b><bdi>${own.name}</bdi></b><span class="soft">${own.line}</span></p>`}
      ${invited && html`<button class="primary" onClick=${rejoin}>We’re back: join tonight</button>`}
      <button onClick=${() => open(null)}>The league</button>
      ${invited && html`
        <small>To keep your points under a new name, tell the host. <button class="link"
          onClick=${startAfresh}>We are a different team</button></small>`}
    </div>`;
}

async function startAfresh() {
  await keepToken("");
  location.reload();
}

/** @param {number | null} season */
async function open(season) {
  const latest = await ask({ season, whole: true }).catch(complain);
  if (!latest?.league || !isFree()) return;
  if (season === null) known = latest;
  const wasOpen = opened;
  opened = latest;
  redraw();
  if (wasOpen) return;
  await openDialog({ label: "The league", kind: "league-sheet" }, leagueSheet);
  opened = null;
}

/** @param {() => void} close */
function leagueSheet(close) {
  useEffect(() => {
    if (!isFree()) close();
  });
  const { league, own } = opened ?? {};
  return league && html`
    <header><h2>The league</h2><button onClick=${() => close()}>Close</button></header>
    <div>${seasonPicker(league, open)}</div>
    <div class="stack">${own && ownSeason(own)}${leagueTable(league, own?.team)}</div>`;
}

/** @param {OwnSeason} own */
const ownSeason = ({ name, line, nights, words }) => html`
  <p class="own"><bdi>${name}</bdi>: ${line}</p>
  ${words.length > 0 && html`
    <h3>Your best words</h3>
    <ul class="best-words">${words.map((word) => html`<li>${word}</li>`)}</ul>`}
  ${nights.length > 0 && html`
    <details open=${nights.length <= FEW_NIGHTS}>
      <summary>Your nights</summary>
      <ul class="own-nights">
        ${nights.map(({ day, result, points }) => html`
          <li><span>${day}</span><span>${result}</span><b>+${points}</b></li>`)}
      </ul>
    </details>`}`;
