// A card for each approved team of the open night, eight to a sheet, or with `?slips` the answer slips.

import { askForPin } from "../shared/api.js";
import { html, redraw, show } from "../shared/page.js";
import { connect } from "../shared/socket.js";
import { count, shortAddress, spacedCode } from "../shared/wording.js";
import { slipsPage } from "./slips.js";

const A_SHEET = 8;
const LONG_NAME = 16;

/** @type {HostView} */
let view;

/** @param {PlayerView} team */
const card = ({ id, name }) => html`
  <article key=${id}>
    <div class="top">
      <h2 class=${name.length > LONG_NAME && "long"}><bdi>${name}</bdi></h2>
      ${view.pub.picture && html`<img src=${view.pub.picture} alt="" />`}
    </div>
    <img src="/api/cards/${id}.svg?${encodeURIComponent(view.join)}" alt="QR code to join as this team" />
    <p>
      Scan to play <b>Spuddle</b>${view.pub.name && html` at <bdi>${view.pub.name}</bdi>`}, or go to<b class="address">${shortAddress(view.join)}</b>
      and type the code<b class="code">${spacedCode(view.codes[id])}</b>
    </p>
    <ol>${view.rules.map((rule) => html`<li>${rule}</li>`)}</ol>
  </article>`;

/** @param {number} cards @param {number} sheets */
function about(cards, sheets) {
  if (!view) return "Connecting…";
  if (!cards) return "Open a night and add its teams on the host’s page first.";
  const lasting = `They work every week, as long as the console’s address is ${shortAddress(view.join)}.`;
  return `${count(cards, "card")} on ${count(sheets, "A4 sheet")}. ${lasting}`;
}

show(() => {
  if (view && new URLSearchParams(location.search).has("slips")) return slipsPage(view);
  const cards = view?.screen.night?.teams.map(card) ?? [];
  const sheets = Array.from({ length: Math.ceil(cards.length / A_SHEET) }, (_, sheet) => html`
    <div class="sheet">${cards.slice(sheet * A_SHEET, (sheet + 1) * A_SHEET)}</div>`);
  return html`
    <header>
      <div><h1>Team cards</h1><p class="soft">${about(cards.length, sheets.length)}</p></div>
      ${cards.length > 0 && html`<button class="primary" onClick=${() => print()}>Print</button>`}
    </header>
    <main>${sheets}</main>`;
});

connect("/ws/host", {
  pin: askForPin,
  view(/** @type {HostView} */ latest) {
    view = latest;
    redraw();
  },
});
