// The teams: who waits to be approved, who is in, and entering another.

import { actionOf } from "../shared/actions.js";
import { byId, el } from "../shared/dom.js";
import { paintEach, write } from "../shared/paint.js";
import { nameTag } from "../shared/pieces.js";
import { take } from "./buttons.js";
import { command } from "./console.js";
import { followSheet, teamSheet } from "./team-sheet.js";

const FEW = 10; // with no more teams than this, nobody needs to search
const [find, newTeam] = /** @type {HTMLInputElement[]} */ ([byId("find"), byId("new-team")]);
/** @type {HostView} */
let view;

const approvable = () => view.teams.filter(({ may }) => may.includes("approve"));
/** @param {HostTeam[]} teams */
const approve = (teams) => take(view.team_actions.approve, { teams: teams.map(({ id }) => id) });

/** @param {HostView} latest */
export function showTeams(latest) {
  view = latest;
  followSheet(view);
  const waiting = view.teams.filter((team) => !team.approved);
  // By name, so that no row moves under the host's thumb; by place once the heat is over.
  const approved = view.teams.filter((team) => team.approved).sort((a, b) => a.place - b.place || a.name.localeCompare(b.name));
  byId("newcomers").hidden = !waiting.length;
  paintEach(byId("unapproved"), waiting, newcomer);
  write(byId("approve-all"), approvable().length > 1 && `Approve all ${waiting.length}`);

  find.hidden = approved.length <= FEW;
  const sought = find.hidden ? "" : find.value.trim().toLowerCase();
  byId("entering").hidden = !actionOf("enter");
  byId("teams").hidden = !(actionOf("enter") || approved.length);
  byId("teams-title").textContent = `Phones: ${approved.filter((team) => team.online).length} of ${approved.length} online`;
  paintEach(byId("approved"), approved.filter((team) => team.name.toLowerCase().includes(sought)), row);
  byId("removed").hidden = !view.removed.length;
  byId("removed-title").textContent = `${view.removed.length} removed`;
  paintEach(byId("removed-teams"), view.removed, absentee);
}

/** In full: the host must see all of a name before the room does. @param {HostTeam} team */
const newcomer = (team) => el("li", {},
  el("button", { class: "about whole", onclick: () => teamSheet(view, team) }, el("bdi", {}, team.name)),
  team.may.includes("approve") && el("button", { class: "yes", "aria-label": `Approve ${team.name}`, onclick: () => approve([team]) }, "Approve"));

/** @param {HostTeam} team */
const row = (team) => el("li", {},
  el("button", { class: "about", onclick: () => teamSheet(view, team) }, nameTag(team.name), el("small", {}, team.note)),
  team.wandered && el("span", { class: "tag warn" }, "left the page"),
  !team.online && el("span", { class: "tag" }, "offline"),
  team.answered && el("span", { class: "tag yes" }, "in"));

/** @param {RemovedTeam} team */
const absentee = ({ name, bring_back: action }) => el("li", {},
  el("span", { class: "about" }, nameTag(name)),
  el("button", { "aria-label": `${action.label} ${name}`, onclick: () => take(action) }, action.label));

find.addEventListener("input", () => showTeams(view));
byId("approve-all").addEventListener("click", () => approve(approvable()));
byId("enter").addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = newTeam.value;
  if ((await command("enter", { name })) && newTeam.value === name) newTeam.value = "";
});
