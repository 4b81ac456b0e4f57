// Draws one step: what it has said, what it asks, and how it ended.

import { AS_TYPED, html, submitted, useLayoutEffect, useRef } from "../shared/page.js";

/**
 * @typedef {{ok: boolean, detail: string}} Part
 * @typedef {{id: string, text: string, kind: string, default: string}} Asking
 * @typedef {{lines: string[], checks: [string, Part][], asking: Asking | null, result: Part | null}} Progress
 * @typedef {(path: string, body?: object) => unknown} Send
 */

/** @param {{progress?: Progress, label: string, barred: boolean, start: () => unknown, send: Send}} props */
export function Step({ progress, label, barred, start, send }) {
  const { lines = [], checks = [], asking, result } = progress ?? {};
  const running = Boolean(progress && !result);
  const controls = useRef(/** @type {HTMLElement | null} */ (null));
  const followed = useRef(false);

  // The page follows a step to each question and to its result.
  useLayoutEffect(() => {
    if (running || followed.current) {
      controls.current?.querySelector("form")?.focus({ preventScroll: true });
      controls.current?.scrollIntoView({ block: "end" });
    }
    followed.current = running;
  }, [running, asking?.id, result?.detail]);

  function begin() {
    followed.current = true; // The step may be over before it is ever seen running.
    start();
  }

  return html`
    ${lines.length + checks.length > 0 && html`
      <div class="lines" role="log">${lines.map((line) => html`<p>${line}</p>`)}${checks.map(check)}</div>`}
    <div class="progress stack" ref=${controls}>
      ${result && html`<p class=${result.ok ? "good" : "error"} role="status">${result.detail}</p>`}
      ${running && asking && question(asking, send)}
      ${running && html`<button onClick=${() => send("stop")}>Stop</button>`}
      ${!running && html`<button disabled=${barred} onClick=${begin}>${label}</button>`}
    </div>`;
}

/** @param {[string, Part]} checked */
const check = ([name, { ok, detail }]) => html`
  <p><b class=${ok ? "good" : "error"}>${name}: ${ok ? "no fault found" : "fault"}. </b>${detail}</p>`;

/** @param {Asking} asking @param {Send} send */
function question({ id, text, kind, default: suggested }, send) {
  const answer = (/** @type {string} */ typed) => send("answer", { question: id, text: typed });
  return html`
    <form key=${id} class="stack" tabindex="-1" aria-label=${text} onSubmit=${submitted(({ typed }) => answer(typed))}>
      ${kind === "yes-no" ? html`
        <p>${text}</p>
        <div class="buttons">
          <button type="button" class="primary" onClick=${() => answer("yes")}>Yes</button>
          <button type="button" onClick=${() => answer("no")}>No</button>
        </div>` : html`
        <label class="stack">${text}
          <input name="typed" type=${kind} defaultValue=${suggested} maxlength="600" ...${AS_TYPED} /></label>
        <button class="primary">Next</button>`}
    </form>`;
}
