// Shows a team its own seat: its slice, the knocks, and how it did.

import { actionOf } from "../shared/actions.js";
import { byId, el, SYMBOLS } from "../shared/dom.js";
import { paint } from "../shared/paint.js";
import { nameTag, play, slice } from "../shared/pieces.js";

const KNOCK_MS = 70;
const REVEAL_MS = 250;
/** @type {PhoneView | undefined} */
let before;

/** @param {PhoneView} view */
export function showSeat(view) {
  const { stage, pieces, put_away, shown, slices, colour, table, round, jokers } = view;
  const seat = byId("seat");
  seat.dataset.stage = stage;
  seat.style.setProperty("--colour", `var(--${colour ?? "gold"})`);
  paint(byId("team"), view.name, nameTag);
  paint(byId("where"), [colour, table, round], () => [
    el("span", {}, colour ? el("b", { class: "colour" }, `${SYMBOLS[colour]} ${colour}`) : table && `Table ${table}`), el("span", {}, round)]);
  paint(byId("slice"), stage === "unapproved" ? null : { pieces, put_away, shown, slices, jokers }, (board) => [
    slice(board), el("span", { class: jokers.left ? "joker-card held" : "joker-card" }, jokers.label)]);
  paint(byId("news"), news(view).filter(([, text]) => text), (lines) => lines.map(([kind, text]) => el("p", { class: kind }, text)));
  paint(byId("rivals"), view.rivals, (rivals) => rivals.map((rival) => play(rival.shown, nameTag(rival.name))));
  knock(view);
  before = view;
}

/** @param {PhoneView} view */
function knock({ stage, beat }) {
  const knocks = byId("knocks");
  knocks.hidden = stage !== "knock";
  knocks.ariaLabel = `Knock ${beat} of 3`;
  for (const [index, dot] of [...knocks.children].entries()) dot.classList.toggle("struck", index < beat);
  const knocked = stage === "knock" && beat && beat !== before?.beat;
  const ms = knocked ? KNOCK_MS : stage === "reveal" && before?.stage === "knock" && REVEAL_MS;
  // Before the first tap a browser refuses, and logs an error.
  if (ms && (navigator.userActivation?.hasBeenActive ?? true)) navigator.vibrate?.(ms);
}

/** The middle of the page, as pairs of a class and a text. @param {PhoneView} view */
function news({ answered, shown, standing, word, verdict, earned, line, leaders, rules, home }) {
  const big = (/** @type {string} */ text) => [text.length > 8 ? "word long" : "word", text];
  if (actionOf("answer")) return [];
  if (answered) return [["over", "Locked in"], big(word ?? "pass"), ["soft", line]];
  if (shown) return [big(word ?? ""), [`verdict ${shown.outcome}`, verdict], ["earned", earned], ["soft", line]];
  if (standing) return [["over", "Your place"], ["place", standing.rank], ["verdict", standing.summary], ...leaders.map(({ rank, name, score }) => ["leader", `${rank} · \u2068${name}\u2069 · ${score}`]), ["soft", line]];
  if (home?.daily?.line) return [];
  return [["line", line], ...rules.map((rule) => ["rule", rule])];
}
