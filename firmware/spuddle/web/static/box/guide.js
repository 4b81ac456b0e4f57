// The line that says what to do next, and under it a hint, fresh news, or a hold's progress.

import { html, redraw } from "../shared/page.js";
import { now } from "../shared/socket.js";
import { box, declaring } from "./state.js";

const NEWS_SECONDS = 6;
const TAP_MS = 350;

/** What each key that is being held will do, by its timer. @type {Map<number, string>} */
const holds = new Map();
/** @type {{line: string, is_a_fault?: boolean}[]} */
let news = [];
let newsTimer = 0;

/** @param {typeof news} latest */
function showNews(latest) {
  news = latest;
  clearTimeout(newsTimer);
  if (latest.length) newsTimer = setTimeout(showNews, NEWS_SECONDS * 1000, []);
  redraw();
}

/** @param {string} line */
export const tell = (line) => showNews([{ line }]);

/** @param {BoxView | undefined} before is the view that the latest has replaced, unless the connection is new */
export function followNews(before) {
  const { line, table: { notices } } = box.view;
  const heard = before?.table.notices.at(-1)?.number ?? -1;
  const fresh = notices.filter(({ number, at }) => number > heard && now() - at < NEWS_SECONDS);
  if (fresh.length) showNews(fresh.slice(-2));
  else if (line !== before?.line && now() - (notices.at(-1)?.at ?? 0) > 2) news = [];
}

/** Gives the function that ends it. A tap shows nothing, so that JOKER and NO stay secret. @param {string} purpose */
export function showHold(purpose) {
  const timer = setTimeout(() => {
    holds.set(timer, purpose);
    redraw();
  }, TAP_MS);
  return () => {
    clearTimeout(timer);
    if (holds.delete(timer)) redraw();
  };
}

/**
 * A screen reader is told what others see at a glance: each new roll, and what came of each word.
 * @param {TableView} table
 */
function narration(table) {
  const faces = table.tray.dice.map(({ face }) => (face === "?" ? "wild" : face)).sort();
  if (declaring(table) && faces.length) return `${table.title}. The dice are ${faces.join(", ")}.`;
  return table.seats.filter(({ shown }) => shown?.outcome).map(({ name, status }) => `${name}: ${status}.`).join(" ");
}

function lineAndHint() {
  if (box.lost) return ["The console has stopped. Start it again, and the game will carry on."];
  if (!box.view) return ["Connecting to the console…"];
  const { line, hint, table } = box.view;
  if (box.onPhones && table.prompt.ask === "join") return ["Scan the code with a phone to take a seat."];
  return [line, hint];
}

export function guide() {
  const [line, hint] = lineAndHint();
  return html`
    <section class="guide" aria-label="What to do next">
      <p id="line" role="status" class=${line.length > 64 && "long"}>${line}</p>
      <p id="hint">${hint}</p>
      <div id="notice" role="status">${news.map((each) => html`<p class=${each.is_a_fault && "fault"}>${each.line}</p>`)}</div>
      ${holds.size > 0 && html`<p id="hold">Keep holding to ${[...holds.values()].at(-1)}</p>`}
      <p id="heard" class="unseen" role="status">${box.view && narration(box.view.table)}</p>
    </section>`;
}
