// The reveal: every group at once, the best word, the word that everyone missed, and then the standings.

import { classes, html } from "../shared/page.js";
import { nameTag, play, slice, spelt } from "../shared/pieces.js";
import { now } from "../shared/socket.js";
import { standingsPage } from "./standings.js";

// With the knocks before them, the tables and the spotlights come to under fifteen seconds.
const TABLES_SECONDS = 6;
const SPOTLIGHT_SECONDS = 3;
const TURN_SECONDS = 8; // After that, the tables and the standings take turns.
const MOST_NAMED = 3;
const SEATS_A_CARD = 6;

/** @typedef {{name: string, heading: string, word: string, teams: string[]}} Spotlight */

/** @param {NightView} night @param {string} line @returns {import("./stage.js").Scene} */
export function reveal(night, line) {
  const { best, missed, sudden_death: suddenDeath } = night;
  const scene = { title: night.title, dice: night.tray.dice };
  /** @type {Spotlight[]} */
  const lights = [];
  if (best) lights.push({ name: "best", heading: suddenDeath ? "The winner" : "Best word", ...best });
  if (missed && !suddenDeath) lights.push({ name: "missed", heading: "Everyone missed", word: missed, teams: [] });
  const age = now() - night.since - TABLES_SECONDS;
  const light = lights[Math.floor(age / SPOTLIGHT_SECONDS)];
  if (light) {
    const lasts = SPOTLIGHT_SECONDS - (age % SPOTLIGHT_SECONDS);
    return { ...scene, name: light.name, body: spotlight(light, night.meanings[light.word]), lasts };
  }

  // A throw of real dice goes straight to the next roll, so the standings cannot wait for the host.
  const waited = age - lights.length * SPOTLIGHT_SECONDS;
  const turn = Math.floor(waited / TURN_SECONDS);
  const lasts = age < 0 ? -age : TURN_SECONDS - (waited % TURN_SECONDS);
  const ranked = !(suddenDeath || night.practice);
  const forPoints = night.scoring === "points" && ranked;
  if (age >= 0 && ranked && !(forPoints && night.own_dice) && turn % 2 === 0) {
    return { ...scene, name: "so-far", ...standingsPage(night, (turn / 2) * TURN_SECONDS), lasts };
  }

  if (!ranked) return { ...scene, name: "reveal", body: tables(night, false), caption: [{ text: line }], lasts };
  const caption = age < 0 ? [] : lights.map(({ heading, word }) => ({ label: heading, text: word.toUpperCase() }));
  if (age < 0 && forPoints) caption.push({ label: "★", text: "A word that nobody else played earns an extra point." });
  const leaders = night.standings.filter(({ place, spaces }) => place === 1 && spaces);
  const lead = leaders.length > 1 ? `${leaders.length} teams` : leaders[0]?.name;
  if (lead) caption.push({ label: "In the lead", text: lead });
  return { ...scene, name: "reveal", body: tables(night, forPoints), caption, lasts };
}

/** @param {Spotlight} light @param {string | undefined} meaning */
const spotlight = ({ name, heading, word, teams }, meaning) => html`
  <section key="${name} ${word}" id="spotlight">
    <h2>${heading}</h2>
    ${spelt(word)}
    ${meaning && html`<p class="meaning">${meaning}</p>`}
    ${(teams.length > MOST_NAMED ? [`${teams.length} teams`] : teams).map((team) => html`<p>${nameTag(team)}</p>`)}
  </section>`;

/** @param {NightView} night @param {boolean} forPoints */
function tables({ teams, standings, sudden_death: suddenDeath }, forPoints) {
  const earned = new Map(standings.map((row) => [row.team, forPoints && row.earned]));
  // The longest words come first, which also puts the teams that clashed side by side.
  const plays = teams
    .flatMap((team) => (team.shown ? [{ ...team, shown: team.shown, table: suddenDeath ? 0 : team.table ?? 0 }] : []))
    .sort((a, b) => a.table - b.table || b.shown.length - a.shown.length
      || (a.shown.word ?? "").localeCompare(b.shown.word ?? ""));

  // Sudden death is one table of any size, so it may need several cards.
  /** @type {(typeof plays)[]} */
  const cards = [];
  for (const team of plays) {
    const card = cards.at(-1);
    if (card?.[0].table === team.table && card.length < SEATS_A_CARD) card.push(team);
    else cards.push([team]);
  }

  /** @param {(typeof plays)[number]} team */
  function row(team) {
    const points = earned.get(team.id);
    const verdict = points ? `+${points}${points > (team.shown.piece?.space ?? 0) ? " ★" : ""}` : team.shown.verdict;
    return play({ ...team.shown, verdict }, [nameTag(team.name), !suddenDeath && slice(team)]);
  }

  const seats = Math.max(1, ...cards.map((card) => card.length));
  return html`
    <div key="tables" id="tables" class=${classes("fitted", forPoints && "points")} style=${{ "--seats": seats }}>
      ${cards.map((card) => html`
        <section><h2>${suddenDeath ? "Longest word wins" : `Group ${card[0].table}`}</h2>
          <ul>${card.map(row)}</ul></section>`)}
    </div>`;
}
