// The daily game on a phone: the card that offers it, its date while it is played, and its result.

import { toast } from "../shared/dialog.js";
import { AS_TYPED, edited, html, redraw, submitted, useFetched, useState } from "../shared/page.js";
import { dailyRecord, recordInBrief, today } from "../shared/today.js";
import { ask } from "./connection.js";
import { recall, remember } from "./memory.js";

/** @type {string | null | undefined} */
let dateOnShow;

/** These actions have their buttons on the daily game's card, or in its footer. @param {Action} action */
export const isForTheDailyGame = ({ type, fields }) =>
  type === "put-aside" || (type === "solo" && fields.daily !== null);

/** @param {string} name @param {string} daily is the game's date */
export async function playDaily(name, daily = today()) {
  if (await ask({ type: "solo", name, daily })) remember("name", name);
}

/** Keeps the result for the card, and tells the laptop's page when its frame is done with. @param {PhoneView} view */
export function followDaily({ daily, home, name, stage }) {
  if (dateOnShow && !daily?.date) frameElement?.dispatchEvent(new Event("left"));
  dateOnShow = daily?.date;
  if (stage !== "outside") remember("last-room", dateOnShow ? "own" : "table");
  if (dateOnShow && home?.summary && !daily?.replay) {
    remember("result", { date: dateOnShow, name, share: home.summary.share });
  }
}

/** News of a lost seat is not for a phone whose last game had none. @param {PhoneView} view */
export const noteFor = ({ stage, home, note }) => (home && stage === "outside" && recall("last-room") === "own" ? "" : note);

/**
 * Offers today's game to a phone at the table. It asks for a name unless the page already has.
 * @param {{view: PhoneView, named?: string}} props
 */
export function DailyCard({ view, named }) {
  const [typed, setTyped] = useState(recall("name") ?? "");
  const name = named ?? typed;
  const { answer: record } = useFetched(() => dailyRecord(name), `${today()} ${name}`);
  const unfinished = view.actions.filter(({ type, fields }) => type === "solo" && fields.daily);
  const isBegun = unfinished.some(({ fields }) => fields.daily === today() && fields.name === name);
  const result = recall("result");
  const isOwnResult = record?.played && result?.date === today() && (!name || result.name === name);
  const carryOn = (/** @type {Action} */ { fields }) => playDaily(String(fields.name), String(fields.daily));
  return html`
    <form id="today" class="stack" aria-label="The daily game" onSubmit=${submitted(() => playDaily(name))}>
      <h2>The daily game</h2>
      <p id="streak" class="soft">${recordInBrief(record)}</p>
      ${isOwnResult && shareBox(result.share)}
      ${named === undefined && html`
        <input aria-label="Your name, for the daily game" placeholder="Your name (optional)" dir="auto"
          ...${AS_TYPED} autoCapitalize="words" value=${typed} onInput=${edited(({ value }) => setTyped(value))} />`}
      ${unfinished.map((action) => html`
        <button type="button" class="primary" onClick=${() => carryOn(action)}>${action.label}</button>`)}
      ${!isBegun && html`<button>${record?.played ? "Replay today's game" : "Today's game"}</button>`}
      ${historyLink()}
    </form>`;
}

const historyLink = () => html`<a href="/history" target="_blank">Your past games</a>`;

/** Says which day is being played, and offers today's if that is another. @param {DailyView} daily */
export const dailyHeading = ({ date, heading }) => html`
  <div id="day">
    <p>${heading}</p>
    ${date !== today() && html`<button onClick=${() => playDaily(recall("name") ?? "")}>Today's game</button>`}
  </div>`;

/** @param {Summary} summary */
export function DailyResult({ line, share }) {
  const { answer: record } = useFetched(() => dailyRecord(recall("name") ?? ""), `${today()} ${share}`);
  return html`
    <section id="daily" aria-label="Your result">
      <p id="daily-line">${line}</p>
      <p class="soft">${record && recordInBrief(record)}</p>
      ${shareBox(share)}
      ${historyLink()}
    </section>`;
}

/** @param {string} share */
const shareBox = (share) => html`
  <div class="pair">
    <textarea id="share" rows="2" aria-label="Your result, to share" readonly value=${share} />
    <button type="button" onClick=${copyResult}>Copy</button>
  </div>`;

/** The newer clipboard API is only for HTTPS, which a box at home does not have. */
function copyResult() {
  document.querySelector("textarea")?.select();
  toast(document.execCommand("copy") ? "Copied. It does not show your words." : "Your result is selected. Copy it yourself.");
}

// A phone may have slept past midnight.
document.addEventListener("visibilitychange", redraw);
