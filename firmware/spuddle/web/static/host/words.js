// The revealed words, with the disputed and the rare ones first, for the host to accept or reject.

import { html } from "../shared/page.js";
import { nameTag } from "../shared/pieces.js";
import { count } from "../shared/wording.js";
import { take } from "./console.js";

/** @param {HostView} view */
export function wordsCard({ words }) {
  const others = words.filter((word) => !(word.disputed || word.meaning));
  return words.length > 0 && html`
    <section class="card">
      <h2>Words</h2>
      <ul id="disputed">${words.filter((word) => !others.includes(word)).map(row)}</ul>
      ${others.length > 0 && html`
        <details>
          <summary>${count(others.length, others.length < words.length ? "other word" : "word")}</summary>
          <ul>${others.map(row)}</ul>
        </details>`}
    </section>`;
}

/** @param {HostView} view */
export const rareWordsCard = ({ rare_words: teams }) => teams.length > 0 && html`
  <section id="rare" class="card">
    <h2>Teams that keep playing rare words</h2>
    <small>They may be looking words up, or may just know a lot. Ask them what one means. They lose no points.</small>
    ${teams.map(({ name, rare, played, latest }) => html`
      <details key=${name}>
        <summary><bdi>${name}</bdi>: ${rare} of ${count(played, "word")}</summary>
        ${latest.map(({ word, meaning }) => html`
          <p><b class="word">${word}</b> <small>${meaning || "The console has no meaning for it."}</small></p>`)}
      </details>`)}
  </section>`;

/** @param {PlayedWord} played */
function row({ word, names, note, meaning, actions: [once, ...forGood] }) {
  const accepts = once?.fields.allowed;
  return html`
    <li key=${word}>
      <div class="about">
        <b class="word">${word}</b> <small class=${accepts && "warn"}>${note}</small>
        ${meaning && html`<small class="meaning">${meaning}</small>`}
        <small>${nameTag(names.length > 2 ? `${names.length} teams` : names.join(", "))}</small>
      </div>
      ${once && html`
        <button class=${accepts && "yes"} aria-label="${once.label} ${word}" onClick=${() => take(once, {}, forGood)}>
          ${once.label}
        </button>`}
    </li>`;
}
