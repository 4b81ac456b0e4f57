// The host's page: the state at the top, a card for each thing to see to, and the next step under the thumb.

import { followSeason, leagueCard, returningCard, sameTeamsCard } from "../season/host.js";
import { inThisRoom, rehearsing } from "../shared/api.js";
import { announce } from "../shared/dialog.js";
import { h, html, redraw, show, stayAwake } from "../shared/page.js";
import { now } from "../shared/socket.js";
import { listen, lost, stageOf, view } from "./console.js";
import { healthCard, troubles, watchHealth } from "./health.js";
import { abandonButton, bigButton, closingCard, endRehearsal, openingCard } from "./next.js";
import { pubCard } from "./pub.js";
import { Results } from "./results.js";
import { decidersCard, heading, nowCard, seldomButtons } from "./round.js";
import { slipsCard } from "./slips.js";
import { newcomersCard, Teams } from "./teams.js";
import { rareWordsCard, wordsCard } from "./words.js";

const PAGES = rehearsing ? { screen: "Big screen", play: "Play as a team" } : { screen: "Big screen" };
/** A slip of the thumb on one of these could disturb a night, so they are offered only between nights. */
const SET_UP_PAGES = { settings: "Settings", calibrate: "Camera", setup: "Set up and back up" };

function cards() {
  const live = rehearsing || Boolean(view.screen.night);
  return html`
    <main data-stage=${stageOf(view)}>
      <div class="lane">
        <p class="trouble" role="status">${troubles()}</p>
        ${nowCard(view)}
        ${slipsCard(view)}
        ${openingCard()}
        ${closingCard()}
        ${sameTeamsCard(view)}
        ${newcomersCard(view)}
        ${wordsCard(view)}
        ${decidersCard(view)}
        ${rareWordsCard(view)}
      </div>
      <div class="lane">
        ${leagueCard()}
        ${returningCard(view)}
        ${h(Teams, { view })}
      </div>
      <div class="lane">
        ${!rehearsing && h(Results, { view })}
        ${seldomButtons(view)}
        ${!rehearsing && ["join", "sign-up"].includes(stageOf(view)) && pubCard(view)}
        ${!live && healthCard()}
        <nav class="buttons" aria-label="Other pages">
          ${Object.entries({ ...PAGES, ...(live ? {} : SET_UP_PAGES) }).map(([page, title]) => html`
            <a class="button" href=${inThisRoom(`/${page}`)} target="_blank">${title}</a>`)}
        </nav>
        ${abandonButton()}
      </div>
    </main>
    <footer><div data-toasts></div>${bigButton()}</footer>`;
}

show(() => html`
  <header>
    ${lost && html`<p class="lost" role="status">Reconnecting… Check the Wi-Fi, and that the console is running.</p>`}
    ${rehearsing && html`
      <p id="rehearsal">This is a rehearsal. Nothing is kept.
        ${view && html`<button onClick=${endRehearsal}>End the rehearsal</button>`}</p>`}
    <div class="bar">${view ? heading(view) : html`<h1>Spuddle host</h1>`}</div>
  </header>
  ${view && cards()}`);

listen((stageBefore) => {
  if (!rehearsing) followSeason(view, stageBefore);
  redraw();
  announce(view.notices, now());
  // Each stage puts what the host needs at the top.
  if (stageOf(view) !== stageBefore && !document.activeElement?.matches("input")) scrollTo(0, 0);
});
watchHealth();
stayAwake();
