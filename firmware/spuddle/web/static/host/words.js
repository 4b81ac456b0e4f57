// The revealed words, with the disputed ones first, for the host to accept or reject.

import { html } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { count } from "../shared/wording.js";
import { take } from "./console.js";

/** @param {HostView} view */
export function wordsCard({ words }) {
  const others = words.filter((word) => !word.disputed);
  return words.length > 0 && html`
    <section class="card">
      <h2>Words</h2>
      <ul id="disputed">${words.filter((word) => word.disputed).map(row)}</ul>
      ${others.length > 0 && html`
        <details>
          <summary>${count(others.length, others.length < words.length ? "other word" : "word")}</summary>
          <ul>${others.map(row)}</ul>
        </details>`}
    </section>`;
}

/** @param {PlayedWord} played */
function row({ word, names, note, actions: [once, ...forGood] }) {
  const accepts = once?.fields.allowed;
  return html`
    <li key=${word}>
      <div class="about">
        <b class="word">${word}</b> <small class=${accepts && "warn"}>${note}</small>
        <small>${nameTag(names.length > 2 ? `${names.length} teams` : names.join(", "))}</small>
      </div>
      ${once && html`
        <button class=${accepts && "yes"} aria-label="${once.label} ${word}" onClick=${() => take(once, {}, forGood)}>
          ${once.label}
        </button>`}
    </li>`;
}
