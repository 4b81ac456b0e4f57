// Shows a player or a team its own seat: its slice, the knocks, and how it did.

import { leagueButton } from "../season/phone.js";
import { actionButtons, actionOf } from "../shared/actions.js";
import { classes, h, html, redraw, useLayoutEffect, useRef, useState } from "../shared/page.js";
import { nameTag, play, slice, SYMBOLS, tinted } from "../shared/pieces.js";
import { Countdown } from "../shared/timer.js";
import { votePanel } from "../shared/vote.js";
import { spacedCode } from "../shared/wording.js";
import { Answer, keepKeyboard } from "./answer.js";
import { now, phone } from "./connection.js";
import { DailyCard, dailyHeading, putAsideButton } from "./daily.js";
import { Dice } from "./dice.js";
import { boards, lookingBack, options } from "./home.js";
import { recall } from "./memory.js";

const IN_THE_FOOTER = ["leave", "free", "end-game"];
const KNOCK_MS = 70;
const REVEAL_MS = 250;

/** @param {{view: PhoneView, loose: Action[], take: (action: Action) => unknown}} props */
export function Seat({ view, loose, take }) {
  const { stage, colour, table, jokers, timer, home } = view;
  const go = actionOf("go");
  const beat = useBeat(view.knocks);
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
        ${timer && h(Countdown, { timer, now })}
        ${stage === "knock" && html`
          <p id="knocks" role="img" aria-label="Knock ${beat} of 3">
            ${[1, 2, 3].map((knock) => html`<i class=${knock <= beat && "struck"}></i>`)}
          </p>`}
      </div>
      <div id="news" role="status">${!actionOf("answer") && !home?.vote && news(view)}</div>
      ${home?.vote && votePanel(home.vote, now)}
      ${home?.vote && html`<div class="moves">${actionButtons(loose.filter(({ type }) => type === "vote"), take)}</div>`}
      <ul id="rivals" aria-label=${home ? "The rest of your table" : "The rest of your group"}>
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
      ${options(home)}
      <footer>
        ${view.daily?.date
          ? putAsideButton(view.actions)
          : html`<p class="soft">Your code <b id="own-code">${phone.code && spacedCode(phone.code)}</b></p>`}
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
  useLayoutEffect(() => {
    // For someone who is alone at a keyboard, Enter plays the whole game.
    const wantsFocus = view.home?.self_paced && view.stage === "reveal" && document.activeElement === document.body;
    if (wantsFocus) button.current?.focus({ preventScroll: true });
    const wake = rest > 0 ? setTimeout(redraw, 1000 * rest) : 0;
    return () => clearTimeout(wake);
  });
  return html`
    <button id="go" ref=${button} class="primary" disabled=${rest > 0} onClick=${press}>
      Go<small>${label}</small>
    </button>`;
}

/** Counts the knocks that have fallen, and draws again at the next. @param {number[]} times */
function useBeat(times) {
  const [wakings, setWakings] = useState(0);
  const beat = times.filter((time) => time <= now()).length;
  useLayoutEffect(() => {
    if (beat === times.length) return;
    const wake = setTimeout(setWakings, 1000 * (times[beat] - now()), wakings + 1);
    return () => clearTimeout(wake);
  });
  return beat;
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
