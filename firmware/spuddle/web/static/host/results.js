// Each night's exports.

import { call } from "../shared/api.js";
import { dayName } from "../shared/day-name.js";
import { byId, el } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { toast } from "../shared/toast.js";
import { count } from "../shared/wording.js";

const RECENT = 2;
const panel = byId("results");
let stage, shown;
let loads = 0;

export function showResults({ screen: { table, teams, standings }, column }) {
  const [before, shownBefore] = [stage, shown];
  stage = table.phase;
  // All that the panel's lists depend on, so that they follow every rename and undo.
  shown = JSON.stringify([table.format, teams.length, standings[0]?.heats.length, stage === "podium" && standings]);
  if (panel.open && shown !== shownBefore) load();
  byId("order").hidden = !column.length;
  paint(byId("column"), column, () => column.map(({ name, team }) => el("li", {}, el("bdi", {}, name), !team && el("small", {}, "left blank"))));
  if (stage === before) return;
  const finished = stage === "podium" || (before === "podium" && stage === "lobby");
  if (finished || before === undefined) panel.open = finished;
}

async function load() {
  const mine = ++loads;
  try {
    const nights = await call("GET", "/api/nights");
    if (mine !== loads) return; // a slow answer must not replace a newer one
    paint(byId("nights"), nights.sort((a, b) => b.number - a.number), () => (nights.length ? list(nights.map(exportsOf)) : el("p", { class: "soft" }, "No night has been played yet.")));
  } catch (error) {
    toast(error.message, { bad: true });
  }
}

/** A season's worth would push the league out of reach. */
const list = (nights) => [...nights.slice(0, RECENT), nights.length > RECENT && el("details", {}, el("summary", {}, "Earlier nights"), el("div", { class: "stack" }, nights.slice(RECENT)))];

function exportsOf({ number, date, open, teams, winners, heats = 1 }) {
  const link = (kind, label) => el("a", { class: "button", href: `/api/nights/${number}/results.${kind}`, target: kind.startsWith("txt") && "_blank", download: !kind.startsWith("txt") }, label);
  return el("div", { class: "stack" },
    el("h3", {}, open ? "Tonight" : date ? dayName(date) : "Not counted", " ", el("small", {}, count(teams, "team"))),
    winners.length > 0 && el("p", { class: "soft" }, "Won by ", el("bdi", {}, winners.join(", "))),
    el("div", { class: "buttons" }, link("xlsx", "Excel"), link("csv", "CSV"), link("txt", "One column")),
    heats > 1 && el("div", { class: "buttons" }, Array.from({ length: heats }, (_, heat) => link(`txt?heat=${heat + 1}`, `Heat ${heat + 1}’s column`))));
}

panel.addEventListener("toggle", () => panel.open && load());
addEventListener("season-mended", () => panel.open && load());
