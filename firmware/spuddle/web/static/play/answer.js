// The answer form. The console holds the draft. An answer is final, so it takes two taps.

import { actionOf, messageOf } from "../shared/actions.js";
import { complain } from "../shared/dialog.js";
import { AS_TYPED, classes, edited, html, redraw, submitted, useLayoutEffect } from "../shared/page.js";
import { send } from "./connection.js";

const DRAFT_MS = 150; // This is the least time between drafts.
const LONGEST = 24;
const CRAMPED_PX = 520; // A phone's whole screen is taller than this, and what its keyboard leaves is not.

export let typed = "";
/** The action that the word is for, while it may be answered. @type {Action | undefined} */
let action;
/** An answer that has been sent, until it is known to have arrived. @type {{word: string | null} | null} */
let sent = null;
/** The button that has had its first tap. @type {"pass" | "send" | null} */
let armed = null;
let heldDraft = "";
let drafting = 0;
let sentAt = -Infinity;
/** A lone player's one tap on Send waits to learn whether the word would spend a joker. */
let sendIfNoJoker = false;
/** The date of the daily game that is being played, if one is. @type {string | null | undefined} */
let day;

/** The console spells out the draft that it holds, which may be a few letters behind. @param {PhoneView} view */
const isSpeltOut = (view) => view.draft === typed;

/** @param {PhoneView} view */
const spendsAJoker = (view) => isSpeltOut(view) && view.spelling.letters.includes("joker");

/** Were the keyboard to close, the button would move from under the second tap. @param {Event} event */
export const keepKeyboard = (event) => event.preventDefault();

export const focusWord = () => document.getElementById("word")?.focus({ preventScroll: true });

function sendLatest() {
  clearTimeout(drafting);
  drafting = 0;
  sentAt = performance.now();
  if (action) send(messageOf(action, sent ?? { type: "draft", word: typed }));
}

/** @param {string} text */
export function write(text) {
  if (sent) return;
  typed = text.slice(0, LONGEST);
  armed = null;
  sendIfNoJoker = false;
  drafting ||= setTimeout(sendLatest, sentAt + DRAFT_MS - performance.now());
  redraw();
}

/** @param {string | null} word */
function sendAnswer(word) {
  sent = { word };
  armed = null;
  sendLatest();
}

/** @param {PhoneView} view */
function sendOrWarn(view) {
  if (!sendIfNoJoker || !isSpeltOut(view)) return;
  sendIfNoJoker = false;
  if (spendsAJoker(view)) armed = "send";
  else sendAnswer(typed);
}

/** @param {"pass" | "send"} button @param {PhoneView} view */
function tap(button, view) {
  if (sent) return;
  sendIfNoJoker = false;
  if (armed === button || view.stage === "knock") sendAnswer(button === "pass" ? null : typed);
  else if (button === "send" && view.home?.self_paced) sendIfNoJoker = true;
  else armed = button;
  sendOrWarn(view);
  redraw();
}

/** @param {PhoneView} view */
export function followAnswer(view) {
  const before = action;
  action = actionOf("answer");
  if (action?.step !== before?.step) {
    const isSameGame = day === view.daily?.date; // A daily game that is put aside keeps its roll.
    if (before && isSameGame) sayIfDropped((sent ? sent.word ?? "" : typed).trim().toUpperCase(), view);
    sent = armed = null;
    sendIfNoJoker = false;
    typed = view.draft;
  } else if (typed === heldDraft && !drafting) typed = view.draft; // It was typed in another tab.
  heldDraft = view.draft;
  day = view.daily?.date;
  sendOrWarn(view);
}

/** @param {string} word @param {PhoneView} view */
function sayIfDropped(word, view) {
  if (!word || view.word || view.answered || view.draft) return;
  if (view.shown) complain(`${word} did not reach the console before the roll ended.`);
  else complain(`That roll is over, so ${word} has been rubbed out.`);
}

export function resendAnswer() {
  if (sent || (typed && typed !== heldDraft)) sendLatest();
}

export function answerRefused() {
  sent = null;
  redraw();
}

/** @param {PhoneView} view */
function hint(view) {
  if (sent) return "It has not arrived yet, so the phone will retry.";
  if (armed) return "Tap again. You cannot change it afterwards.";
  return view.hint;
}

/** Marks lie behind the letters in the box, for as far as the console has spelt them out. @param {PhoneView} view */
function marks({ draft, spelling }) {
  let place = 0;
  return [...typed].map((letter, index) => {
    const source = /\p{L}/u.test(letter) && spelling.letters[place++];
    return html`<span data-source=${draft.startsWith(typed.slice(0, index + 1)) && source}><i>${letter}</i></span>`;
  });
}

/** @param {PhoneView} view */
function sendLabel(view) {
  if (sent) return "Sending…";
  if (spendsAJoker(view)) return armed === "send" ? "Yes, with the joker" : "Send with joker";
  return armed === "send" ? "Yes, lock it in" : "Send";
}

/** @param {{view: PhoneView}} props */
export function Answer({ view }) {
  useLayoutEffect(() => {
    focusWord();
    scrollTo(0, 0);
    document.getElementById("send")?.scrollIntoView({ block: "nearest" });
    document.getElementById("faces")?.scrollIntoView({ block: "nearest" });
  }, [action?.step]);
  return html`
    <form id="answer" class="stack" onSubmit=${submitted(() => (typed.trim() ? tap("send", view) : focusWord()))}>
      <label id="ask" for="word">${view.line}</label>
      <p id="clue" role="status">${view.home?.hint}</p>
      <div class="pair">
        <div id="word-box" style=${{ "--letters": typed.length }}>
          <p id="letter-marks" aria-hidden="true">${marks(view)}</p>
          <input id="word" maxlength=${LONGEST} ...${AS_TYPED} enterkeyhint="send" aria-describedby="spelling hint"
            readOnly=${Boolean(sent)} value=${typed} onInput=${edited(({ value }) => write(value))} />
        </div>
        <button id="rub-out" type="button" aria-label="Rub out a letter" data-repeats
          onMouseDown=${keepKeyboard} onClick=${() => write(typed.slice(0, -1))}>⌫</button>
      </div>
      <p id="spelling" role="status" class=${classes(...new Set(view.spelling.letters.filter((each) => each !== "die")))}>
        ${view.spelling.line}
      </p>
      <div class="pair" onMouseDown=${keepKeyboard}>
        <button id="pass" type="button" class=${armed === "pass" && "armed"} aria-disabled=${Boolean(sent)}
          onClick=${() => tap("pass", view)}>${armed === "pass" ? "Yes, pass" : "Pass"}</button>
        <button id="send" class=${classes("primary", armed === "send" && "armed")} aria-disabled=${Boolean(sent)}>
          ${sendLabel(view)}
        </button>
      </div>
      <small id="hint">${hint(view)}</small>
    </form>`;
}

/**
 * Tells the style sheet how much of the page an on-screen keyboard has left in sight. Android makes the page
 * shorter for its keyboard, while an iPhone lays it over the page and then scrolls where it likes.
 */
function followKeyboard() {
  const seen = /** @type {VisualViewport} */ (visualViewport);
  const { classList, style } = document.documentElement;
  const isPinched = seen.scale > 1.01; // Someone who has zoomed in must be free to look around.
  classList.toggle("keyboard-up", seen.height < CRAMPED_PX && !isPinched);
  style.setProperty("--seen-height", `${seen.height}px`);
  style.setProperty("--seen-top", `${seen.offsetTop}px`);
}

followKeyboard();
for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, followKeyboard);
document.addEventListener("visibilitychange", () => drafting && sendLatest());
