// The answer form. The console holds the draft. An answer is final, so it takes two taps.

import { actionOf, messageOf } from "../shared/actions.js";
import { complain } from "../shared/dialog.js";
import { AS_TYPED, classes, edited, html, redraw, submitted, useLayoutEffect } from "../shared/page.js";
import { phone, send } from "./connection.js";

const DRAFT_MS = 150; // This is the least time between drafts.
const LONGEST = 24;

export let typed = "";
/** The action that the word is for, while it may be answered. @type {Action | undefined} */
let action;
/** An answer that has been sent, until it is known to have arrived. @type {{word: string | null} | null} */
let sent = null;
/** The button that has had its first tap. @type {"pass" | "send" | null} */
let armed = null;
let heldDraft = "";
let drafting = 0;

/** Were the keyboard to close, the button would move from under the second tap. @param {Event} event */
export const keepKeyboard = (event) => event.preventDefault();

export const focusWord = () => document.getElementById("word")?.focus({ preventScroll: true });

function sendLatest() {
  clearTimeout(drafting);
  drafting = 0;
  if (action) send(messageOf(action, sent ?? { type: "draft", word: typed }));
}

/** @param {string} text */
export function write(text) {
  if (sent) return;
  typed = text.slice(0, LONGEST);
  armed = null;
  drafting ||= setTimeout(sendLatest, DRAFT_MS);
  redraw();
}

/** @param {"pass" | "send"} button */
function tap(button) {
  if (sent) return;
  const atOnce = phone.view?.stage === "knock" || (phone.view?.home?.self_paced && button === "send");
  armed = armed === button || atOnce ? null : button;
  if (!armed) {
    sent = { word: button === "pass" ? null : typed };
    sendLatest();
  }
  redraw();
}

/** @param {PhoneView} view */
export function followAnswer(view) {
  const before = action;
  action = actionOf("answer");
  if (action?.step !== before?.step) {
    if (before) sayIfDropped((sent ? sent.word ?? "" : typed).trim().toUpperCase(), view);
    sent = armed = null;
    typed = view.draft;
  } else if (typed === heldDraft && !drafting) typed = view.draft; // It was typed in another tab.
  heldDraft = view.draft;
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
  if (sent) return "Not there yet. This phone will keep trying.";
  if (armed) return "Tap again. You cannot change it afterwards.";
  // The console's hint is about the draft that it holds, so it is not shown for any other.
  return view.draft === typed ? view.hint : "…";
}

/** @param {{view: PhoneView}} props */
export function Answer({ view }) {
  useLayoutEffect(() => {
    focusWord();
    document.getElementById("faces")?.scrollIntoView({ block: "nearest" });
  }, [action?.step]);
  return html`
    <form id="answer" class="stack" onSubmit=${submitted(() => (typed.trim() ? tap("send") : focusWord()))}>
      <label id="ask" for="word">${view.line}</label>
      <p id="clue" role="status">${view.home?.hint}</p>
      <div class="pair">
        <input id="word" maxlength=${LONGEST} ...${AS_TYPED} enterkeyhint="send" aria-describedby="hint"
          readOnly=${Boolean(sent)} value=${typed} onInput=${edited(({ value }) => write(value))} />
        <button id="rub-out" type="button" aria-label="Rub out a letter" data-repeats
          onMouseDown=${keepKeyboard} onClick=${() => write(typed.slice(0, -1))}>⌫</button>
      </div>
      <div class="pair" onMouseDown=${keepKeyboard}>
        <button id="pass" type="button" class=${armed === "pass" && "armed"} aria-disabled=${Boolean(sent)}
          onClick=${() => tap("pass")}>${armed === "pass" ? "Yes, pass" : "Pass"}</button>
        <button id="send" class=${classes("primary", armed === "send" && "armed")} aria-disabled=${Boolean(sent)}>
          ${sent ? "Sending…" : armed === "send" ? "Yes, lock it in" : "Send"}
        </button>
      </div>
      <small id="hint">${hint(view)}</small>
    </form>`;
}

document.addEventListener("visibilitychange", () => drafting && sendLatest());
