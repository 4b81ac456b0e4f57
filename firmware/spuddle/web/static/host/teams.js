// The teams: who waits to be approved, who is in, entering another, and each team's own sheet.

import { leagueName, whichTeam } from "../season/host.js";
import { actionOf, isListed, LineForm } from "../shared/actions.js";
import { rehearsing } from "../shared/api.js";
import { edited, h, html, useState } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { spacedCode } from "../shared/wording.js";
import { take, view } from "./console.js";
import { sheet } from "./sheet.js";
import { uploadList } from "./team-list.js";

const FEW = 10; // With no more teams than this, nobody needs to search.

/** Names are shown in full here, since the host must see all of one before the room does. @param {HostView} view */
export function newcomersCard({ teams, team_actions: actions }) {
  const waiting = teams.filter((team) => !team.approved);
  const approvable = waiting.filter(({ may }) => may.includes("approve"));
  const approve = (/** @type {HostTeam[]} */ some) => () => take(actions.approve, { teams: some.map(({ id }) => id) });
  return waiting.length > 0 && html`
    <section id="newcomers" class="card">
      <h2>Waiting to be approved</h2>
      ${approvable.length > 1 && html`
        <button id="approve-all" onClick=${approve(approvable)}>Approve all ${waiting.length}</button>`}
      <ul>
        ${waiting.map((team) => html`
          <li key=${team.id}>
            ${team.asks ? request(team, actions.remove) : html`
              <button class="about" onClick=${() => teamSheet(team)}><bdi>${team.name}</bdi></button>`}
            ${approvable.includes(team) && html`
              <button class="yes" aria-label="Approve ${team.name}" onClick=${approve([team])}>Approve</button>`}
            ${whichTeam(team.id)}
          </li>`)}
      </ul>
    </section>`;
}

/** @param {HostTeam} team @param {Action} remove */
const request = ({ id, name, note }, remove) => html`
  <span class="about"><b><bdi>${name}</bdi></b><small class="meaning">${note}</small></span>
  <button aria-label="That phone is not ${name}"
    onClick=${() => take({ ...remove, question: "" }, { teams: [id] })}>No</button>`;

/** @param {{view: HostView}} props */
export function Teams({ view: { teams, removed } }) {
  const [search, setSearch] = useState("");
  // They go by name, so that no row moves under the host's thumb, and by place once the heat is over.
  const approved = teams.filter((team) => team.approved)
    .sort((a, b) => a.place - b.place || a.name.localeCompare(b.name));
  const phones = approved.filter((team) => !team.on_paper);
  const sought = approved.length > FEW ? search.trim().toLowerCase() : "";
  return (actionOf("enter") || approved.length > 0) && html`
    <section id="teams" class="card">
      <h2 id="teams-title">
        Phones: ${phones.filter((team) => team.online).length} of ${phones.length} online
        ${phones.length < approved.length && html` <small>and ${approved.length - phones.length} on paper</small>`}
      </h2>
      ${approved.length > FEW && html`
        <input type="search" aria-label="Find a team" placeholder="Find a team" autocomplete="off"
          value=${search} onInput=${edited(({ value }) => setSearch(value))} />`}
      <ul id="approved">${approved.filter(({ name }) => name.toLowerCase().includes(sought)).map(row)}</ul>
      ${removed.length > 0 && html`
        <details><summary>${removed.length} removed</summary><ul>${removed.map(absentee)}</ul></details>`}
      ${actionOf("enter") && entering()}
    </section>`;
}

/** @param {HostTeam} team */
const row = (team) => html`
  <li key=${team.id}>
    <button class="about" onClick=${() => teamSheet(team)}>${nameTag(team.name)}<small>${team.note}</small></button>
    ${leagueName(team) && html`<span class="tag">${leagueName(team)}</span>`}
    ${team.wandered && html`<span class="tag warn">left the page</span>`}
    ${!(team.online || team.on_paper) && html`<span class="tag">offline</span>`}
    ${team.answered && html`<span class="tag yes">in</span>`}
  </li>`;

/** @param {RemovedTeam} team */
const absentee = ({ name, bring_back: action }) => html`
  <li key=${name}>
    <span class="about">${nameTag(name)}</span>
    <button aria-label="${action.label} ${name}" onClick=${() => take(action)}>${action.label}</button>
  </li>`;

/** @param {string} name @param {HTMLInputElement} input */
async function enter(name, input) {
  const { checked } = /** @type {HTMLInputElement} */ (document.getElementById("new-on-paper"));
  if ((await take(actionOf("enter"), { name, on_paper: checked })) && input.value === name) input.value = "";
}

const NAME_FIELD = {
  "aria-label": "New team’s name", placeholder: "Team name", dir: "auto", autoCapitalize: "words", required: true,
};

const entering = () => html`
  <div id="entering" class="stack">
    ${h(LineForm, { field: NAME_FIELD, button: "Add", send: enter })}
    <label class="tick"><input id="new-on-paper" type="checkbox" /> They play on paper</label>
    <div class="buttons" hidden=${rehearsing}>
      <button onClick=${() => document.getElementById("list")?.click()}>Upload a list</button>
      <a class="button" href="/cards" target="_blank">Team cards</a>
      <a class="button" href="/cards?slips" target="_blank">Answer slips</a>
    </div>
    <input id="list" type="file" accept=".csv,.tsv,.txt,.xlsx" hidden onChange=${edited(uploadList)} />
  </div>`;

/** All that the host can do to one team. What stops being possible leaves the sheet. @param {HostTeam} team */
function teamSheet({ id, name, word, may, on_paper: onPaper }) {
  // The sheet keeps the actions that it opened with, so that nothing typed for one roll goes to the next.
  const { codes, team_actions: actions } = view;
  const offered = (/** @type {string} */ type) => may.includes(type) && isListed(actions[type]);

  sheet(name, (close) => {
    /** @param {string} type @param {object} [typed] */
    const send = async (type, typed) => (await take(actions[type], { team: id, ...typed })) && close();
    const hasAnswered = view.teams.some((team) => team.id === id && team.may.includes("void"));
    const inTheLeague = whichTeam(id);

    function remove() {
      close();
      take({ ...actions.remove, question: `Remove ${name}?` }, { teams: [id] });
    }

    return html`
      <p class="soft">Rejoin code <b class="code">${spacedCode(codes[id])}</b>
        ${word && ` · played ${word.toUpperCase()}`}</p>
      ${offered("paper") && h(LineForm, {
        caption: actions.paper.label,
        field: { required: true },
        button: "Enter",
        send: (typed) => send("paper", { word: typed }),
      })}
      ${offered("paper") && !hasAnswered && html`
        <button onClick=${() => send("paper", { word: "" })}>They pass</button>`}
      ${offered("void") && html`<button onClick=${() => send("void")}>${actions.void.label}</button>`}
      ${offered("on-paper") && html`
        <button onClick=${async () => (await take(actions["on-paper"], { teams: [id], on_paper: !onPaper })) && close()}>
          ${onPaper ? "They play on a phone" : actions["on-paper"].label}
        </button>`}
      ${offered("rename") && h(LineForm, {
        caption: "Name",
        field: { required: true, defaultValue: name, dir: "auto" },
        button: actions.rename.label,
        send: (typed) => send("rename", { name: typed }),
      })}
      ${inTheLeague && html`<div><p>Which team is it in the league?</p>${inTheLeague}</div>`}
      ${offered("remove") && html`<button class="error" onClick=${remove}>${actions.remove.label}</button>`}`;
  }, { dismiss: "Close" });
}
