// The reveal: every table at once, the best word, the word everyone missed, then the standings.

import { byId, el } from "../shared/dom.js";
import { paint, paintEach } from "../shared/paint.js";
import { die, nameTag, play, slice } from "../shared/pieces.js";
import { showStandings } from "./standings.js";

// In seconds. With the knocks before them, they come to under fifteen.
const TABLES = 6;
const SPOTLIGHT = 3;
const IN_TURN = 8; // then the tables and the standings take turns
const MOST_NAMED = 3;

export function reveal(view, now) {
  const { table, teams, standings, best, missed, meanings } = view;
  const duel = table.format === "sudden-death";
  const scene = { title: table.title, faces: table.tray.dice.map(({ face }) => face) };
  const lights = [
    best && { name: "best", heading: "Best word", word: best.word, meaning: meanings[best.word], lines: named(best.teams) },
    missed && { name: "missed", heading: "Everyone missed", word: missed, meaning: meanings[missed], lines: [] },
  ].filter(Boolean);
  const age = now - table.since - TABLES;
  const light = lights[Math.floor(age / SPOTLIGHT)];
  if (light) {
    paint(byId("spotlight"), light, spotlight);
    return { ...scene, name: light.name, parts: ["spotlight"], lasts: SPOTLIGHT - (age % SPOTLIGHT) };
  }
  // A throw of real dice goes straight to the next roll, so the standings cannot wait for the host.
  const waited = age - lights.length * SPOTLIGHT;
  const lasts = age < 0 ? -age : IN_TURN - (waited % IN_TURN);
  const hostShowsThem = view.scoring === "points" && table.own_dice;
  if (age >= 0 && !duel && !hostShowsThem && Math.floor(waited / IN_TURN) % 2 === 0) {
    return { ...scene, name: "so-far", ...showStandings(view, Math.floor(waited / IN_TURN / 2) * IN_TURN), lasts };
  }
  byId("tables").classList.toggle("points", view.scoring === "points" && !duel);
  showTables(teams, duel, new Map(standings.map(({ team, earned }) => [team, earned])));
  const leaders = standings.filter(({ place, spaces }) => place === 1 && spaces).map(({ name }) => name);
  const lead = leaders.length && !duel && ["In the lead", leaders.length > 1 ? `${leaders.length} teams` : leaders[0]];
  const told = age < 0 ? [] : lights.map(({ heading, word }) => [heading, word.toUpperCase()]);
  const key = age < 0 && !duel && view.scoring === "points" && ["★", "Nobody else played it: one more point"];
  return { ...scene, name: "reveal", parts: ["tables"], caption: [key, ...told, lead], lasts };
}

function named(teams) {
  return teams.length > MOST_NAMED ? [`${teams.length} teams`] : teams;
}

function spotlight({ heading, word, meaning, lines }) {
  const letters = [...word.toUpperCase()].map(die);
  letters.forEach((letter, index) => letter.style.setProperty("--index", index));
  return [
    el("h2", {}, heading),
    el("div", { class: "spelt", role: "img", "aria-label": word, style: { "--letters": word.length } }, letters),
    meaning && el("p", { class: "meaning" }, meaning),
    ...lines.map((text) => el("p", {}, nameTag(text))),
  ];
}

function showTables(teams, duel, points) {
  const tables = new Map();
  for (const { id, name, table, pieces, put_away, shown } of teams.filter((team) => team.shown)) {
    const key = duel ? 0 : table;
    if (!tables.has(key)) tables.set(key, []);
    const earned = !duel && points.get(id);
    tables.get(key).push({ name, pieces, put_away, shown: earned ? { ...shown, verdict: `+${earned}${earned > shown.piece.space ? " ★" : ""}` } : shown });
  }
  // Longest first, which also puts the teams that clashed side by side.
  const order = (a, b) => b.shown.length - a.shown.length || (a.shown.word ?? "").localeCompare(b.shown.word ?? "");
  const cards = [...tables].sort(([a], [b]) => a - b).flatMap(([table, plays]) => cardsOf(table, plays.sort(order)));
  byId("tables").style.setProperty("--seats", Math.max(1, ...cards.map(({ plays }) => plays.length)));
  paintEach(byId("tables"), cards, ({ table, plays }) =>
    el("section", {},
      el("h2", {}, table ? `Table ${table}` : "The longest wins"),
      el("ul", {}, plays.map((team) => play(team.shown, nameTag(team.name), table > 0 && slice(team))))));
}

/** Sudden death is one table of any size, so it may need several cards. */
function cardsOf(table, plays, seats = 6) {
  return Array.from({ length: Math.ceil(plays.length / seats) }, (_, card) => ({ table, plays: plays.slice(card * seats, (card + 1) * seats) }));
}
