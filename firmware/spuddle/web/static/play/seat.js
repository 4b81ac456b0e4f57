// Shows a player or a team its own seat: its slice, the knocks, how it did, and the rest of its table.

import { leagueButton } from "../season/phone.js";
import { actionButtons, actionOf } from "../shared/actions.js";
import { pickerFields, sortPickers, votePanel } from "../shared/home.js";
import { classes, h, html, useLayoutEffect, useRef, useWake } from "../shared/page.js";
import { Countdown, highlights, nameTag, play, seatTag, slice, SYMBOLS, tinted } from "../shared/pieces.js";
import { now } from "../shared/socket.js";
import { spacedCode } from "../shared/wording.js";
import { Answer, keepKeyboard } from "./answer.js";
import { phone, tell } from "./connection.js";
import { DailyCard, dailyHeading, DailyResult } from "./daily.js";
import { Dice, diceOptions } from "./dice.js";
import { recall } from "./memory.js";

const IN_THE_FOOTER = ["leave", "free", "end-game"];
const KNOCK_MS = 70;
const REVEAL_MS = 250;

/** @param {{view: PhoneView, loose: Action[], take: (action: Action) => unknown}} props */
export function Seat({ view, loose, take }) {
  const { stage, colour, table, jokers, timer, home } = view;
  const go = actionOf("go");
  const waits = view.knocks.map((time) => time - now()).filter((wait) => wait > 0);
  const beat = view.knocks.length - waits.length;
  useWake(waits[0]);
  useVibration(stage, beat);
  return html`
    <main id="seat" data-stage=${stage} style=${tinted(colour ?? "gold")}>
      <header>
        <h1 id="team">${nameTag(view.name ?? "")}</h1>
        <p id="where" class="soft">
          <span>${colour ? html`<b class="colour">${SYMBOLS[colour]} ${colour}</b>` : table && `Group ${table}`}</span>
          <span>${view.round}</span>
        </p>
      </header>
      ${view.daily?.date && dailyHeading(view.daily)}
      ${stage !== "unapproved" && html`
        <div id="slice">
          ${slice(view, view.slices)}
          <span class=${classes("joker-card", jokers.left && "held", view.spelling.letters.includes("joker") && "needed")}>
            ${jokers.label}
          </span>
        </div>`}
      ${stage !== "reveal" && home?.stakes.map(({ kind, line }) => html`<p class="stake ${kind}">${line}</p>`)}
      ${stage !== "reveal" && home?.last_result && html`<p class="stake">${home.last_result}</p>`}
      ${h(Dice, { view })}
      <div id="time">
        ${timer && h(Countdown, { timer })}
        ${stage === "knock" && html`
          <p id="knocks" role="img" aria-label="Knock ${beat} of 3">
            ${[1, 2, 3].map((knock) => html`<i class=${knock <= beat && "struck"}></i>`)}
          </p>`}
      </div>
      <div id="news" role="status">${!actionOf("answer") && !home?.vote && news(view)}</div>
      ${home?.vote && votePanel(home.vote)}
      ${home?.vote && html`<div class="moves">${actionButtons(loose.filter(({ type }) => type === "vote"), take)}</div>`}
      <ul id="rivals" aria-label=${home ? "The other players" : "The rest of your group"}>
        ${view.rivals.map(({ name, shown }) => play(shown, nameTag(name)))}
      </ul>
      ${home && lookingBack(home)}
      ${actionOf("answer") && h(Answer, { view })}
      <div class="moves" onMouseDown=${keepKeyboard}>
        ${actionButtons(loose.filter(({ type }) => type !== "vote" && !IN_THE_FOOTER.includes(type)), take)}
      </div>
      ${go && h(Go, { view, label: go.label, press: () => take(go) })}
      ${boards(view)}
      ${view.daily && !view.daily.date && h(DailyCard, { view, named: recall("name") ?? "" })}
      ${settings(home?.pickers ?? [], html`
        ${diceOptions()}
        ${home && html`<a id="history" href="/history" target="_blank">Past games</a>`}`)}
      <footer>
        ${view.daily?.date
          ? actionButtons(view.actions.filter(({ type }) => type === "put-aside"), take)
          : html`<p class="soft">Your code, to change phones: <b id="own-code">${phone.code && spacedCode(phone.code)}</b></p>`}
        ${leagueButton()}
        <div id="seat-buttons">${actionButtons(loose.filter(({ type }) => IN_THE_FOOTER.includes(type)), take)}</div>
      </footer>
    </main>`;
}

/**
 * Go rests while the console would take it for a tap that came too late.
 * @param {{view: PhoneView, label: string, press: () => unknown}} props
 */
function Go({ view, label, press }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const rest = view.guarded_until - now();
  useWake(rest);
  useLayoutEffect(() => {
    // For someone who is alone at a keyboard, Enter plays the whole game.
    const wantsFocus = view.home?.self_paced && !actionOf("answer") && document.activeElement === document.body;
    if (wantsFocus) button.current?.focus({ preventScroll: true });
  });
  return html`
    <button id="go" ref=${button} class="primary" disabled=${rest > 0} onClick=${press}>
      Go<small>${label}</small>
    </button>`;
}

/** @param {PhoneStage} stage @param {number} beat */
function useVibration(stage, beat) {
  const wasKnocking = useRef(false);
  useLayoutEffect(() => {
    const ms = stage === "knock" ? beat && KNOCK_MS : stage === "reveal" && wasKnocking.current && REVEAL_MS;
    wasKnocking.current = stage === "knock";
    // Before the first tap a browser refuses, and logs an error.
    if (ms && (navigator.userActivation?.hasBeenActive ?? true)) navigator.vibrate?.(ms);
  }, [stage, beat]);
}

/** @param {string} kind @param {string | null} text */
const told = (kind, text) => text && html`<p class=${kind}>${text}</p>`;

/** @param {string | null} word */
const big = (word) => told(word && word.length > 8 ? "word long" : "word", word);

/** The middle of the page. @param {PhoneView} view */
function news({ answered, unseen, shown, standing, word, verdict, earned, line, leaders, rules, home }) {
  if (answered) return [told("over", "Locked in"), big(unseen ? "hidden" : word ?? "pass"), told("soft", line)];
  if (shown) return [big(word), told(`verdict ${shown.outcome}`, verdict), told("earned", earned), told("soft", line)];
  if (!standing || rules.length) return !home?.summary?.line && [told("line", line), rules.map((rule) => told("rule", rule))];
  return html`
    ${told("over", "Your place")}${told("place", standing.rank)}${told("verdict", standing.summary)}
    ${leaders.map(({ rank, name, score }) => html`<p class="leader">${rank} · <bdi>${name}</bdi>${score && ` · ${score}`}</p>`)}
    ${told("soft", line)}`;
}

/** @param {Home} home */
const lookingBack = ({ meanings, summary, recap }) => html`
  <dl id="meanings">
    ${meanings.map(({ word, text }) => html`<div><dt>${word}</dt><dd>${text}</dd></div>`)}
  </dl>
  ${summary && h(DailyResult, summary)}
  <dl id="recap" class="recap">${highlights(recap)}</dl>`;

/** During a game, this phone's own board is already at the top of the page. @param {PhoneView} view */
function boards({ home, stage, colour, round }) {
  const others = home?.seats.filter((seat) =>
    !seat.blocks_only && (seat.colour !== colour || !(round || stage === "over")));
  return html`
    <ul id="boards" aria-label="Players">
      ${others?.map((seat) => html`
        <li key=${seat.colour} style=${tinted(seat.colour)}>
          <span class="who">${seatTag(seat)}<small>${seat.status}</small></span>
          ${slice(seat, seat.slices.length)}
        </li>`)}
    </ul>`;
}

/**
 * The door has these too, since a phone with no seat may choose for those who play on pads.
 * @param {Picker[]} pickers @param {unknown} [more] goes under Options too
 */
export function settings(pickers, more) {
  const { inSight, others } = sortPickers(pickers);
  return html`
    ${inSight.length > 0 && html`<div class="pickers">${pickerFields(inSight, tell)}</div>`}
    <details id="options"><summary>Options</summary>${pickerFields(others, tell)}${more}</details>`;
}
