// The answer form. The console holds the draft; an answer is final, so it takes two taps.

import { actionOf } from "../shared/actions.js";
import { byId } from "../shared/dom.js";
import { toast } from "../shared/toast.js";
import { showDice } from "./dice.js";

const DOUBLE_TAP_MS = 400;
const DRAFT_MS = 150; // the least time between drafts

/** @param {(message: Message) => unknown} send */
export function answerForm(send) {
  const [form, passButton, sendButton, rubOut] = ["answer", "pass", "send", "rub-out"].map(byId);
  const box = /** @type {HTMLInputElement} */ (byId("word"));
  /** @type {PhoneView} */ let view;
  /** @type {number | null | undefined} */ let step; // of the roll that the box is for, while it may be answered
  /** @type {{word: string | null} | null} */ let sent = null; // until it is known to have arrived
  /** @type {HTMLElement | null} */ let armed = null; // the button that has had its first tap
  let steady = true;
  let drafting = 0;

  function sendDraft() {
    clearTimeout(drafting);
    drafting = 0;
    if (step !== undefined) send(sent ? { type: "answer", step, ...sent } : { type: "draft", step, word: box.value });
  }

  /** @param {HTMLElement} button */
  function tap(button) {
    if (sent || !steady) return;
    if (armed === button || view.stage === "knock" || (view.home?.alone && button === sendButton)) {
      armed = null;
      sent = { word: button === passButton ? null : box.value };
      sendDraft();
    } else {
      armed = button;
      steady = false;
      setTimeout(() => {
        steady = true;
        draw();
      }, DOUBLE_TAP_MS);
    }
    draw();
  }

  function draw() {
    form.hidden = step === undefined;
    byId("ask").textContent = view.line;
    box.readOnly = Boolean(sent);
    showDice(view, form.hidden ? null : box.value, (letters) => (letters ? write(box.value + letters) : box.focus()));
    passButton.textContent = armed === passButton ? "Yes, pass" : "Pass";
    sendButton.textContent = sent ? "Sending…" : armed === sendButton ? "Yes, lock it in" : "Send";
    for (const button of [passButton, sendButton]) {
      button.classList.toggle("armed", armed === button);
      button.ariaDisabled = String(Boolean(sent) || !steady);
    }
    // The console's hint is about the draft that it holds, so it is not shown for any other.
    const hint = armed ? "Tap again. You cannot change it afterwards." : view.draft === box.value ? view.hint : "…";
    byId("hint").textContent = sent ? "Not there yet. This phone will keep trying." : hint;
  }

  function edited() {
    armed = null;
    drafting ||= setTimeout(sendDraft, DRAFT_MS);
    draw();
  }

  /** @param {string} text */
  function write(text) {
    if (sent) return;
    box.value = text.slice(0, box.maxLength);
    edited();
  }

  box.addEventListener("input", edited);
  rubOut.addEventListener("click", () => write(box.value.slice(0, -1)));
  document.addEventListener("visibilitychange", () => drafting && sendDraft());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) tap(sendButton);
    else box.focus();
  });
  passButton.addEventListener("click", () => tap(passButton));
  // Were the keyboard to close, the button would move from under the second tap.
  for (const button of [passButton, sendButton, rubOut, byId("faces"), byId("moves")]) button.addEventListener("mousedown", (event) => event.preventDefault());

  return {
    /** @param {PhoneView} latest */
    show(latest) {
      const [before, held] = [step, view?.draft];
      view = latest;
      step = actionOf("answer")?.step;
      if (step !== before) {
        const typed = sent ? sent.word : box.value.trim();
        if (before !== undefined && typed && view.shown && !view.word) toast(`${typed.toUpperCase()} did not reach the console before the roll ended.`, { bad: true });
        [sent, armed, box.value] = [null, null, view.draft];
      } else if (box.value === held && !drafting) box.value = view.draft; // typed in another tab
      draw();
      if (step === before || form.hidden) return;
      box.focus({ preventScroll: true });
      byId("faces").scrollIntoView({ block: "nearest" });
    },
    resend: () => (sent || (box.value && box.value !== view.draft)) && sendDraft(),
    refused() {
      sent = null;
      draw();
    },
  };
}
