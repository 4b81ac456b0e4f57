// The host's page: the state at the top, a card for each thing to see to, and the next step under the thumb.

import { followSeason, leagueCard, returningCard, sameTeamsCard } from "../season/host.js";
import { actionButtons } from "../shared/actions.js";
import { stayAwake } from "../shared/awake.js";
import { announce } from "../shared/dialog.js";
import { h, html, redraw, show } from "../shared/page.js";
import { listen, lost, now, stageOf, take, view } from "./console.js";
import { healthCard, troubles, useHealth } from "./health.js";
import { abandonButton, bigButton, closingCard, openingCard } from "./next.js";
import { Results } from "./results.js";
import { decidersCard, heading, nowCard } from "./round.js";
import { newcomersCard, Teams } from "./teams.js";
import { wordsCard } from "./words.js";

const OTHER_PAGES = {
  screen: "Big screen", cards: "Cards", settings: "Settings", calibrate: "Calibrate", setup: "Set up and back up",
};

function Cards() {
  const health = useHealth(lost);
  return html`
    <main data-stage=${stageOf(view)}>
      <p class="trouble" role="status">${troubles(health)}</p>
      ${nowCard(view)}
      ${openingCard()}
      ${closingCard()}
      ${sameTeamsCard(view)}
      ${newcomersCard(view)}
      ${wordsCard(view)}
      ${decidersCard(view)}
      ${h(Results, { view })}
      ${leagueCard()}
      ${actionButtons(view.actions.filter(({ type }) => type === "show-dice"), take)}
      ${returningCard(view)}
      ${h(Teams, { view })}
      ${healthCard(health)}
      <nav class="buttons" aria-label="Other pages">
        ${Object.entries(OTHER_PAGES).map(([page, title]) => html`
          <a class="button" href="/${page}" target="_blank">${title}</a>`)}
      </nav>
      ${abandonButton()}
    </main>
    <footer><div data-toasts></div>${bigButton()}</footer>`;
}

show(() => html`
  <header>
    ${lost && html`<p class="lost" role="status">Reconnecting… The game goes on.</p>`}
    <div class="bar">${view ? heading(view) : html`<h1>Spuddle host</h1>`}</div>
  </header>
  ${view && h(Cards, null)}`);

listen((stageBefore) => {
  followSeason(view, stageBefore);
  redraw();
  announce(view.notices, now());
  // Each stage puts what the host needs at the top.
  if (stageOf(view) !== stageBefore && !document.activeElement?.matches("input")) scrollTo(0, 0);
});
stayAwake();
