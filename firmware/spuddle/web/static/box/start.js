// The ways to play that are offered before a game. Each works the pads as a finger would.

import { recall } from "../play/memory.js";
import { actionOf } from "../shared/actions.js";
import { edited, h, html, redraw, useFetched, useState } from "../shared/page.js";
import { COLOURS, SYMBOLS, tinted } from "../shared/pieces.js";
import { dailyRecord, recordInBrief } from "../shared/today.js";
import { titled } from "../shared/wording.js";
import { GO, padKey, tap } from "./fingers.js";
import { isShared, ROWS, shareKeyboard } from "./keyboard.js";
import { isFrameInSight, playInFrame } from "./solo.js";
import { box, KEYS, take } from "./state.js";

let startWhenSeated = false;

export function followStart() {
  if (!startWhenSeated || box.view.table.prompt.ask !== "start") return;
  startWhenSeated = false;
  tap(GO);
}

function playOnAPad() {
  const pad = COLOURS.find((colour) => !box.view.table.unplugged.includes(colour));
  startWhenSeated = Boolean(pad);
  if (pad) tap(padKey(pad, "2"));
}

function playOnRows() {
  shareKeyboard(true);
  for (const colour of COLOURS.slice(0, 2)) tap(padKey(colour, "2"));
}

function playOnPhones() {
  box.onPhones = true;
  redraw();
}

/** Frees every seat, since the menu is shown only while nobody has one. */
export function backToTheMenu() {
  if (actionOf("end-game")) take(actionOf("end-game"));
  box.onPhones = false;
  shareKeyboard(false);
  redraw();
}

/** @param {TableView} table */
const isOnPhones = ({ seats }) => box.onPhones || (!isShared && seats.some((seat) => seat.phone));

/** The header has this between games, whenever nothing else in sight leads back. @param {TableView} table */
export function menuButton(table) {
  const hasNoPanel = table.stage === "join" && !table.paused && !isOnPhones(table) && !isShared;
  const isCovered = isFrameInSight() && ["join", "over"].includes(table.stage);
  const end = (hasNoPanel || isCovered) && actionOf("end-game");
  return end && html`<button onClick=${backToTheMenu}>${end.label}</button>`;
}

/** @param {BoxView} view */
export function startPanel({ table, join, wants_row: wantsRow }) {
  if (table.stage !== "join" || table.paused || wantsRow) return null;
  const chosen = isOnPhones(table) ? phones(join) : isShared && rows();
  return (chosen || !table.seats.length) && html`
    <section class="panel" aria-label="Ways to play">
      ${chosen ? [chosen, html`<button id="back" onClick=${backToTheMenu}>Back to the menu</button>`] : h(Ways, null)}
    </section>`;
}

/** @param {string} title @param {string} about @param {() => void} onClick */
const way = (title, about, onClick, kind = "way") => html`
  <button class=${kind} onClick=${onClick}><b>${title}</b> <span>${about}</span></button>`;

function Ways() {
  const [named, setNamed] = useState(recall("name") ?? "");
  const { answer: record } = useFetched(() => dailyRecord(named), named);
  const play = (/** @type {string} */ solo) => playInFrame(`/play?${new URLSearchParams({ solo, name: named })}`);
  return html`
    <div id="ways">
      ${way("Play a bot", "Type your words, and start at once.", () => play("bot"), "way primary")}
      ${way("Today's game", recordInBrief(record), () => play("daily"), "way primary")}
      <label id="named">Your name
        <input dir="auto" maxlength="60" placeholder="optional" autocomplete="off" defaultValue=${named}
          onChange=${edited(({ value }) => setNamed(value))} />
      </label>
      ${way("On a pad", "Use the box's keys against a bot.", playOnAPad)}
      ${way("Friends on this keyboard", "Up to four get a row of keys each.", playOnRows)}
      ${way("Friends on phones", "Up to six scan a code to join.", playOnPhones)}
      <a class="way" href="/host" target="_blank"><b>A pub night</b> <span>Host a quiz for teams on phones.</span></a>
    </div>`;
}

const rows = () => html`
  <div id="rows">
    <h2>A row of keys each</h2>
    <table id="row-legend">
      <tr><td></td>${KEYS.map((key) => html`<th scope="col">${key}</th>`)}</tr>
      ${COLOURS.filter((colour) => ROWS[colour]).map((colour) => html`
        <tr style=${tinted(colour)}>
          <th scope="row">${SYMBOLS[colour]} ${titled(colour)}</th>
          ${[...ROWS[colour]].map((key) => html`<td><kbd>${key}</kbd></td>`)}
        </tr>`)}
    </table>
    <p>To join, press the first key of a free row. Nothing on the screen gives away what you press.</p>
  </div>`;

/** @param {string} join */
const phones = (join) => html`
  <div id="phones">
    <h2>Scan to join</h2>
    <img src="/join.svg" alt="A QR code of the address below" />
    <p><a target="_blank" href=${join}>${join}</a></p>
    ${/^(127\.|localhost)/.test(new URL(join).hostname) && html`
      <p>Only this computer can reach that address.
        Join a network, and start <code>spuddle sim</code> without <code>--host</code>.</p>`}
    <p>Got a television? Open the <a href="/screen" target="_blank">big screen</a>.</p>
  </div>`;
