// Sheets to print: a card for each approved team of the open night, or with `?slips` the paper teams' answer slips.

import { askForPin } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { h, html, redraw, show, useFetched } from "../shared/page.js";
import { SPACES } from "../shared/pieces.js";
import { connect } from "../shared/socket.js";
import { count, shortAddress, spacedCode } from "../shared/wording.js";

const CARDS_A_SHEET = 8;
const SLIPS_A_SHEET = 10;
const LONG_NAME = 16;
const USUAL_ROLLS = 8;
const SPARES = 2; // One is for a practice roll, and one for a slip that is spoilt.

/** @type {HostView} */
let view;

const rules = () => html`<ol>${view.rules.map((rule) => html`<li>${rule}</li>`)}</ol>`;

function printWhole() {
  if (document.querySelector("[role=img]:empty")) complain("Some QR codes have not arrived. Wait, or reload.");
  else print();
}

/** @param {string} title @param {string} about @param {unknown[]} sheets */
const page = (title, about, sheets = []) => html`
  <header>
    <div><h1>${title}</h1><p class="soft">${about}</p></div>
    ${sheets.length > 0 && html`<button class="primary" onClick=${printWhole}>Print</button>`}
  </header>
  <main>${sheets}</main>`;

/**
 * A browser would make a whole document of each `img` that is an SVG, so the codes go into this one.
 * @param {{id: string}} team
 */
function QrCode({ id }) {
  const load = () => fetch(`/api/cards/${id}.svg`).then((reply) => (reply.ok ? reply.text() : ""));
  const { answer = "" } = useFetched(load, view.join);
  return html`<div role="img" aria-label="QR code to join as this team" dangerouslySetInnerHTML=${{ __html: answer }}></div>`;
}

/** @param {PlayerView} team */
const card = ({ id, name }) => html`
  <article key=${id}>
    <div class="top">
      <h2 class=${name.length > LONG_NAME && "long"}><bdi>${name}</bdi></h2>
      ${view.pub.picture && html`<img src=${view.pub.picture} alt="" />`}
    </div>
    ${h(QrCode, { id })}
    <p>
      Scan to play <b>Spuddle</b>${view.pub.name && html` at <bdi>${view.pub.name}</bdi>`}, or go to<b class="address">${shortAddress(view.join)}</b>
      and type the code<b class="code">${spacedCode(view.codes[id])}</b>
    </p>
    ${rules()}
  </article>`;

function cardsPage() {
  const cards = view.screen.night?.teams.map(card) ?? [];
  if (!cards.length) return page("Team cards", "Open a night and add its teams on the host’s page first.");
  const sheets = Array.from({ length: Math.ceil(cards.length / CARDS_A_SHEET) }, (_, sheet) => html`
    <div class="sheet">${cards.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET)}</div>`);
  const lasting = `They work every week, as long as the console’s address is ${shortAddress(view.join)}.`;
  return page("Team cards", `${count(cards.length, "card")} on ${count(sheets.length, "A4 sheet")}. ${lasting}`, sheets);
}

/** @param {string} name @param {number} roll @param {number} rolls */
const slip = (name, roll, rolls) => html`
  <div class="slip">
    <p><bdi>${name || "Team:"}</bdi><b>${roll > rolls ? "Spare" : `Roll ${roll}`}</b></p>
    <div class="boxes">${Array.from({ length: Math.max(...SPACES) }, () => html`<i></i>`)}</div>
  </div>`;

function slipsPage() {
  const rolls = view.screen.night?.rolls ?? USUAL_ROLLS;
  const names = [...view.teams.filter((team) => team.on_paper).map(({ name }) => name), ""];
  const sheetsEach = Math.ceil((rolls + SPARES) / SLIPS_A_SHEET);
  const sheets = names.flatMap((name) => Array.from({ length: sheetsEach }, (_, sheet) => html`
    <div class="sheet slips">
      <div class="keep">
        ${rules()}
        <p>Keep this part, and cross off what you have used: <b>${SPACES.join(" ")} Joker</b></p>
      </div>
      ${Array.from({ length: SLIPS_A_SHEET }, (_, index) => slip(name, sheet * SLIPS_A_SHEET + index + 1, rolls))}
    </div>`));
  const about = `${count(sheets.length, "A4 sheet")}. The last set has no name, for a team that comes late.`;
  return page("Answer slips", about, sheets);
}

const chosenPage = new URLSearchParams(location.search).has("slips") ? slipsPage : cardsPage;
show(() => (view ? chosenPage() : page("Spuddle", "Connecting…")));

connect("/ws/host", {
  pin: askForPin,
  view(/** @type {HostView} */ latest) {
    view = latest;
    redraw();
  },
});
