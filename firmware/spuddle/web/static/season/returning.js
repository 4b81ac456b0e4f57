// The teams that have played before, for the host to tick those who came.

import { el } from "../shared/dom.js";
import { paintEach } from "../shared/paint.js";
import { count } from "../shared/wording.js";

/** @param {(teams: string[]) => Promise<boolean>} enter */
export function returningTeams(enter) {
  const [last, earlier] = [el("ul"), el("ul")];
  const ticked = () => [...card.querySelectorAll("input:checked")].map((box) => box.getAttribute("value") ?? "");
  const add = el("button", { class: "yes", onclick: () => enter(ticked()) });
  const all = el("button", { onclick: tickAll }, "Tick all");
  const older = el("details", {}, el("summary", {}, "Teams from earlier nights"), earlier);
  const card = el("details", { id: "returning", class: "card", hidden: true, onchange: showCount },
    el("summary", {}, "Who is back?"), all, last, older, add);
  let signingUp = false;

  function tickAll() {
    for (const box of last.querySelectorAll("input")) box.checked = true;
    showCount();
  }

  function showCount() {
    add.disabled = !ticked().length;
    add.textContent = add.disabled ? "Tick those who came" : `Add ${count(ticked().length, "team")}`;
  }

  /** @param {KnownTeam} team */
  const row = ({ team, name }) => el("li", {}, el("label", {}, el("input", { type: "checkbox", value: team }), el("bdi", {}, name)));

  /** @param {KnownTeam[]} teams */
  function show(teams) {
    card.hidden = !teams.length;
    // It folds away once the heat starts, and is still there for a latecomer.
    if (signingUp !== (document.body.dataset.phase === "sign-up")) card.open = signingUp = !signingUp;
    paintEach(last, teams.filter((team) => team.last_time), row);
    paintEach(earlier, teams.filter((team) => !team.last_time), row);
    all.hidden = last.children.length < 2;
    older.hidden = !earlier.children.length;
    showCount();
  }

  return { card, show };
}
