// The simulated box: joins the socket to the parts of the page.

import { actionOf, listActions } from "../shared/actions.js";
import { askForPin } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { h, html, redraw, show } from "../shared/page.js";
import { Countdown, wordmark } from "../shared/pieces.js";
import { connect } from "../shared/socket.js";
import { speaker } from "../shared/speaker.js";
import { Buttons, rollOrNudge } from "./buttons.js";
import { DIFFUSER } from "./diffuser.js";
import { askHealth, drawer, pageLinks } from "./drawer.js";
import { followNews, guide, tell } from "./guide.js";
import { listenToKeys } from "./keyboard.js";
import { makeLights } from "./lights.js";
import { pads } from "./pads.js";
import { openVote, pauseOrRecap, pickersBar, showRules } from "./panels.js";
import { backButton, followSeat, isFrameInSight, soloFrame } from "./solo.js";
import { followStart, menuButton, startPanel } from "./start.js";
import { box, isTyped, take } from "./state.js";
import { letters, showPicture, Tray } from "./tray.js";

const PLAYERS_PAGES = {
  play: "The daily game", history: "Past games", check: "Check a word", keys: "Key card", screen: "Big screen",
};

// A busy laptop can leave the console silent for a while, above all as it starts. To hang up then
// would drop the keys that are pressed meanwhile, and a console that has stopped closes the socket itself.
const PONG_MS = 30_000;

const sound = speaker();
sound.muted = localStorage.getItem("spuddle-muted") === "true";
/** @type {ReturnType<typeof makeLights> | undefined} */
let lights;

function toggleMute() {
  sound.muted = !sound.muted;
  localStorage.setItem("spuddle-muted", String(sound.muted));
  redraw();
}

/** @param {TableView} table */
function clockAndTools(table) {
  const pause = actionOf(table.paused ? "next" : "pause");
  return html`
    <div class="clock">${table.stage !== "over" && table.title}
      ${table.timer && h(Countdown, { timer: table.timer, unit: " s" })}</div>
    <div class="tools">
      ${backButton() || menuButton(table)}
      <button onClick=${showRules}>Rules</button>
      <button disabled=${!pause} onClick=${() => take(pause)}>${table.paused ? "Resume" : "Pause"}</button>
      <button aria-pressed=${sound.muted} onClick=${toggleMute}>Mute</button>
    </div>`;
}

/** @param {BoxView} view */
const besideTheBoard = (view) => html`
  ${h(Tray, { view })}
  ${startPanel(view)}
  ${pauseOrRecap(view)}
  ${openVote(view)}
  ${pickersBar(view) || letters()}
  ${h(Buttons, { view })}`;

show(() => html`
  <header>
    <h1>${wordmark()}</h1>
    ${box.view && clockAndTools(box.view.table)}
  </header>
  <main data-ask=${box.lost ? "lost" : box.view?.table.prompt.ask}>
    ${!isFrameInSight() && [guide(), box.view && besideTheBoard(box.view)]}
    ${soloFrame()}
    <section id="board" aria-label="The board and pads" class=${box.view && isTyped(box.view.table) && "typed"}>
      <div class="rings">
        <canvas id="lights" role="img" aria-label="The rings of lights. Each pad says what its slice shows."></canvas>
        <canvas id="bloom" width="40" height="40" aria-hidden="true"></canvas>
        ${DIFFUSER}
      </div>
      ${box.view && pads(box.view)}
      <dl class="holds">
        <dt>Hold a number</dt><dd>get a hint, or challenge</dd>
        <dt>Hold NO</dt><dd>pause</dd>
        <dt>Hold JOKER</dt><dd>hear the dice</dd>
        <dt>Hold Go</dt><dd>undo a round</dd>
      </dl>
    </section>
  </main>
  <footer>
    <p>An unofficial implementation of Spuddle by Dirty Cheats Games.</p>
    <nav aria-label="Other pages">
      ${pageLinks(PLAYERS_PAGES)}
      ${box.view && drawer(box.view.table)}
    </nav>
  </footer>`);

const socket = connect("/ws/box", {
  ...sound.handlers,
  pin: askForPin,
  box(/** @type {{tray: string}} */ layout) {
    box.source = layout.tray;
    lights = makeLights(document.getElementById("lights"), document.getElementById("bloom"), layout);
    sound.prepare();
  },
  view(/** @type {BoxView} */ view) {
    const before = box.lost ? undefined : box.view;
    Object.assign(box, { view, lost: false });
    listActions(view.actions);
    if (!before || view.table.notices.at(-1)?.number !== before.table.notices.at(-1)?.number) askHealth();
    followNews(before);
    followSeat();
    followStart();
    redraw();
  },
  binary(/** @type {string} */ tag, /** @type {Uint8Array<ArrayBuffer>} */ bytes) {
    if (tag === "R") lights?.show(bytes);
    else showPicture(bytes);
  },
  refused: (/** @type {{error: string}} */ { error }) =>
    (document.querySelector("dialog[open]") ? complain : tell)(error),
  lost() {
    box.lost = true;
    redraw();
  },
}, PONG_MS);
Object.assign(box, { send: socket.send, ask: socket.ask });
listenToKeys(rollOrNudge);
